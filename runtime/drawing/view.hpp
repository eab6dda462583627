#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <mote/camera.hpp>

#include "runtime/machine/kernels.hpp"

namespace mote::drawing {

// A collect's options, as seen from an instance whose places are the world's less `offset`.
class View {
public:
    explicit View(const CollectOptions& options);

    machine::Lens lens(glm::dvec3 offset) const;                     // in 3D
    std::optional<machine::Window> window(glm::dvec3 offset) const;  // in 2D
    glm::quat to_eye() const { return to_eye_; }  // from the world's axes to a Mesh's

private:
    glm::dvec3 position_, right_, down_, ahead_;
    glm::quat to_eye_;
    machine::Lens lens_;
    std::optional<Rectangle> rectangle_;
};

// A point on the screen.
struct Projected {
    glm::vec2 place;
    float depth, scale;

    // If not, it is too near the camera or behind it, and its place means nothing.
    bool is_ahead() const { return scale > 0; }
};

inline Projected project(const machine::Lens& lens, glm::vec3 point) {
    const auto along = [point](const std::array<float, 4>& row) {
        return point.x * row[0] + point.y * row[1] + point.z * row[2] + row[3];
    };
    const float depth = along(lens.ahead);
    const float scale = depth >= lens.nearest ? lens.focal / depth : 0;
    return {{along(lens.right) * scale + lens.window.x, along(lens.down) * scale + lens.window.y},
            depth,
            scale};
}

}  // namespace mote::drawing
