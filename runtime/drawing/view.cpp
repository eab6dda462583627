#include "runtime/drawing/view.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "runtime/simulation/collision/surface.hpp"

namespace mote::drawing {
namespace {

using simulation::unit;

// Of an angle below a right one, by Lambert's continued fraction: libraries' tan differ in the last
// bit.
double tangent(double radians) {
    double tail = 0;
    for (int odd = 25; odd > 1; odd -= 2) tail = radians * radians / (odd - tail);
    return radians / (1 - tail);
}

}  // namespace

// A camera that says nothing useful, such as one that looks along its own up, still gets axes.
View::View(const CollectOptions& options)
    : position_(options.camera.position), rectangle_(options.view) {
    const Camera& camera = options.camera;
    ahead_ = unit(glm::dvec3(camera.target) - position_);
    if (ahead_ == glm::dvec3(0)) ahead_ = {0, 0, -1};
    for (const glm::dvec3 up : {glm::dvec3(camera.up), glm::dvec3(0, 0, -1), glm::dvec3(0, 1, 0)}) {
        right_ = unit(glm::cross(ahead_, up));
        if (right_ != glm::dvec3(0)) break;
    }
    down_ = glm::cross(ahead_, right_);
    to_eye_ = glm::quat_cast(glm::transpose(glm::dmat3(right_, -down_, -ahead_)));

    const glm::vec2 half = camera.viewport / 2.0F;
    const double opening = glm::radians(std::clamp<double>(camera.field_of_view, 0.01, 179));
    lens_.focal = static_cast<float>(half.y / tangent(opening / 2));
    lens_.nearest = std::max(1e-6F, camera.nearest);
    lens_.window = {half.x, half.y, half.x, half.y};
}

machine::Lens View::lens(glm::dvec3 offset) const {
    const auto row = [&](glm::dvec3 axis) {
        const glm::vec3 narrow(axis);
        return std::array{narrow.x, narrow.y, narrow.z,
                          static_cast<float>(glm::dot(axis, offset - position_))};
    };
    return {row(right_), row(down_), row(ahead_), lens_.focal, lens_.nearest, lens_.window};
}

std::optional<machine::Window> View::window(glm::dvec3 offset) const {
    if (!rectangle_) return std::nullopt;
    const glm::dvec2 low(rectangle_->min);
    const glm::dvec2 high(rectangle_->max);
    const glm::vec2 centre = (low + high) / 2.0 - glm::dvec2(offset);
    const glm::vec2 half = glm::abs(high - low) / 2.0;
    return machine::Window{centre.x, centre.y, half.x, half.y};
}

}  // namespace mote::drawing
