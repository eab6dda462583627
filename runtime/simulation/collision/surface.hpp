// The geometry of colliders. Points are given as seen from a surface's centre.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "runtime/graph/links.hpp"

namespace mote::simulation {

// See graph::SurfaceField.
struct Surface {
    glm::dvec3 centre{0};
    std::array<glm::dvec3, 3> rows{};
    glm::dvec3 velocity{0}, jump{0};
    double restitution = 0, friction = 0, min_impact = 0;

    void set(std::uint32_t field, double value);

    glm::dvec3 own(glm::dvec3 point) const {
        return {glm::dot(rows[0], point), glm::dot(rows[1], point), glm::dot(rows[2], point)};
    }
    // At any length.
    glm::dvec3 normal_of(glm::dvec3 own_normal) const {
        return rows[0] * own_normal.x + rows[1] * own_normal.y + rows[2] * own_normal.z;
    }
};

struct Overlap {
    double depth;       // within the solid; negative outside it
    glm::dvec3 normal;  // the shortest way out
};

Overlap find_overlap(graph::Collider collider, const Surface& surface, glm::dvec3 point);

struct Crossing {
    double share;  // of the way
    glm::dvec3 normal;
};

// Where the straight way first enters the solid.
std::optional<Crossing> find_crossing(graph::Collider collider, const Surface& surface,
                                      glm::dvec3 from, glm::dvec3 to);

// 0 stays 0.
inline glm::dvec3 unit(glm::dvec3 v) {
    const double length = glm::length(v);
    return length > 0 ? v / length : glm::dvec3(0);
}

}  // namespace mote::simulation
