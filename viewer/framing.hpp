// Chooses what to show of an effect when the user has not.
#pragma once

#include <glm/vec2.hpp>

#include "viewer/playback.hpp"

namespace mote::viewer {

// A part of the world.
struct Region {
    glm::vec2 corner, size;

    glm::vec2 centre() const { return corner + size / 2.0F; }
};

// What the user has chosen.
struct PictureOptions {
    std::optional<glm::uvec2> size;
    std::optional<Color> background;
    std::optional<Region> region;
};

// Holds all but the stragglers of what is visible in the seconds up to `time` and in the first
// few, and is no smaller than the effect's Width and Height.
Region frame_effect(const Scene& scene, double time);

// Widened or heightened, about its centre, to the picture's proportions.
Region fit_to_picture(Region region, glm::uvec2 picture);

// The effect's Width and Height, or a square.
glm::uvec2 picture_size(const Preview& preview);

// When a still picture shows the effect well: once it is under way, and before a short one fades.
double typical_time(const Scene& scene);

}  // namespace mote::viewer
