#include "runtime/simulation/collision/surface.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mote::simulation {
namespace {

using glm::dvec3;
using graph::Shape;

constexpr double far_away = std::numeric_limits<double>::infinity();

dvec3 along_axis(int axis, double sign) {
    dvec3 direction(0);
    direction[axis] = sign < 0 ? -1 : 1;
    return direction;
}

// The rest work in a shape's own coordinates.

std::optional<Crossing> cross_plane(dvec3 a, dvec3 b) {
    if (!(b.x < 0 && b.x < a.x)) return std::nullopt;
    return Crossing{std::max(a.x, 0.0) / (a.x - b.x), {1, 0, 0}};
}

std::optional<Crossing> cross_ball(dvec3 a, dvec3 b, bool inside) {
    const dvec3 way = b - a;
    const double squared = glm::dot(way, way);
    const double receding = glm::dot(a, way);
    const double discriminant = receding * receding - squared * (glm::dot(a, a) - 1);
    if (!(squared > 0) || (inside ? glm::dot(b, b) <= 1 : receding >= 0 || discriminant < 0))
        return std::nullopt;
    const double root = std::sqrt(std::max(discriminant, 0.0));
    const double share = ((inside ? root : -root) - receding) / squared;
    if (share > 1 && !inside) return std::nullopt;
    const double held = std::clamp(share, 0.0, 1.0);
    return Crossing{held, (a + way * held) * (inside ? -1.0 : 1.0)};
}

std::optional<Crossing> enter_box(dvec3 a, dvec3 b) {
    Crossing entry{-far_away, {}};
    double exit = far_away;
    for (int axis = 0; axis < 3; ++axis) {
        const double way = b[axis] - a[axis];
        if (way == 0) {
            if (std::fabs(a[axis]) >= 1) return std::nullopt;
            continue;
        }
        const double face = way > 0 ? -1 : 1;
        if (const double share = (face - a[axis]) / way; share > entry.share)
            entry = {share, along_axis(axis, face)};
        exit = std::min(exit, (-face - a[axis]) / way);
    }
    return entry.share >= 0 && entry.share <= std::min(exit, 1.0) ? std::optional(entry)
                                                                  : std::nullopt;
}

std::optional<Crossing> leave_box(dvec3 a, dvec3 b) {
    std::optional<Crossing> first;
    for (int axis = 0; axis < 3; ++axis) {
        const double face = b[axis] > 0 ? 1 : -1;
        if (!(b[axis] * face > std::max(a[axis] * face, 1.0))) continue;
        const double share = std::max((face - a[axis]) / (b[axis] - a[axis]), 0.0);
        if (!first || share < first->share) first = {share, along_axis(axis, -face)};
    }
    return first;
}

}  // namespace

void Surface::set(std::uint32_t field, double value) {
    using Field = graph::SurfaceField;
    const auto axis = static_cast<int>(field % 3);
    if (field < Field::rows) {
        centre[axis] = value;
    } else if (field < Field::velocity) {
        rows[(field - Field::rows) / 3][axis] = value;
    } else if (field < Field::restitution) {
        (field < Field::jump ? velocity : jump)[axis] = value;
    } else {
        (field == Field::restitution ? restitution
         : field == Field::friction  ? friction
                                     : min_impact) = value;
    }
}

Overlap find_overlap(graph::Collider collider, const Surface& surface, dvec3 point) {
    const dvec3 own = surface.own(point);
    // How far within the face that has this normal.
    const auto within = [&surface](double own_depth, dvec3 own_normal) {
        const dvec3 normal = surface.normal_of(own_normal);
        const double length = glm::length(normal);
        return length > 0 ? Overlap{own_depth / length, normal / length} : Overlap{far_away, {}};
    };
    Overlap overlap{far_away, {}};
    if (collider.shape == Shape::Plane) overlap = within(-own.x, {1, 0, 0});
    if (collider.shape == Shape::Ball) {
        const double radius = glm::length(own);
        overlap = within(1 - radius, radius > 0 ? own / radius : dvec3(1, 0, 0));
    }
    for (int axis = 0; collider.shape == Shape::Box && axis < 3; ++axis) {
        const Overlap face = within(1 - std::fabs(own[axis]), along_axis(axis, own[axis]));
        if (face.depth < overlap.depth) overlap = face;
    }
    if (!(overlap.depth < far_away)) return {-far_away, {}};
    return collider.inside && collider.shape != Shape::Plane
               ? Overlap{-overlap.depth, -overlap.normal}
               : overlap;
}

std::optional<Crossing> find_crossing(graph::Collider collider, const Surface& surface, dvec3 from,
                                      dvec3 to) {
    const dvec3 a = surface.own(from);
    const dvec3 b = surface.own(to);
    std::optional<Crossing> crossing;
    if (collider.shape == Shape::Plane) crossing = cross_plane(a, b);
    if (collider.shape == Shape::Ball) crossing = cross_ball(a, b, collider.inside);
    if (collider.shape == Shape::Box)
        crossing = collider.inside ? leave_box(a, b) : enter_box(a, b);
    if (crossing) crossing->normal = unit(surface.normal_of(crossing->normal));
    return crossing;
}

}  // namespace mote::simulation
