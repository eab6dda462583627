// The game's own drawing, which knows nothing of Mote.
#pragma once

#include <glm/mat4x4.hpp>

class Walls {
public:
    Walls();
    // Clears the picture, and fills it and the depth buffer.
    void draw(const glm::mat4& to_clip) const;

private:
    unsigned program_ = 0, vertex_array_ = 0;
};
