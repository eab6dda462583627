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
};

// Nothing if it is too near.
std::optional<Projected> project(const machine::Lens& lens, glm::vec3 point);

}  // namespace mote::drawing
