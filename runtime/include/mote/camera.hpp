// What a collect looks at.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace mote {

// Turns 3D effects into pixels: x to the right and y down, from the viewport's top left. A point at
// (right, up) and `depth` ahead of the camera lands at viewport / 2 + (right, -up) * focal / depth,
// where focal = viewport.y / (2 tan(field_of_view / 2)).
struct Camera {
    glm::vec3 position{0, 2, 6};
    glm::vec3 target{0};
    glm::vec3 up{0, 1, 0};
    float field_of_view = 45;  // degrees from the top to the bottom
    glm::vec2 viewport{800, 600};
    float nearest = 0.01F;  // nothing nearer is drawn
};

struct Rectangle {
    glm::vec2 min{0}, max{0};
};

struct CollectOptions {
    Camera camera{};                  // for 3D effects; what it cannot see is left out
    std::optional<Rectangle> view{};  // for 2D effects: what lies outside it is left out
};

}  // namespace mote
