// What a collect looks at.
#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace mote {

// A game's own camera, as its vertex shaders use it: clip = projection * view * place. It may be
// orthographic, off centre, infinite, or have its depth reversed.
struct CameraMatrices {
    glm::mat4 view{1}, projection{1};
    bool left_handed = false;  // it looks along +z. Only an orthographic one needs to say so
};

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
    // In place of the first four. With these, effects share the game's depth buffer.
    std::optional<CameraMatrices> matrices{};
};

// Its own, or else those of its position and target, with no far plane.
CameraMatrices matrices_of(const Camera& camera);

struct Rectangle {
    glm::vec2 min{0}, max{0};
};

enum class DrawForm : std::uint8_t {
    Flat,    // for renderers of 2D triangles: 3D effects are in the camera's pixels
    Native,  // for renderers with shaders: all is in the world's space
};

struct CollectOptions {
    Camera camera{};                  // for 3D effects; what it cannot see is left out
    std::optional<Rectangle> view{};  // for 2D effects: what lies outside it is left out
    DrawForm form = DrawForm::Flat;
    // Lists the particles that live on the card one by one, as a flat list always does. It is slow.
    bool reads_back = false;
};

}  // namespace mote
