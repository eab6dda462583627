#include "compiler/assets/meshes.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>

#include "lang/text/characters.hpp"

namespace mote::compiler {
namespace {

using Corners = std::vector<glm::dvec3>;

constexpr std::size_t most_faces_to_test = 1024;

glm::dvec3 normal_of(std::span<const glm::dvec3> corners, std::size_t first) {
    return glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]);
}

// The lowest and the highest of all corners, over the plane of a face.
std::pair<double, double> heights_over(const Corners& corners, std::size_t first) {
    const glm::dvec3 normal = glm::normalize(normal_of(corners, first));
    std::pair<double, double> range{0, 0};
    for (const glm::dvec3 corner : corners) {
        const double height = glm::dot(corner - corners[first], normal);
        range = {std::min(range.first, height), std::max(range.second, height)};
    }
    return range;
}

// The faces of the smallest convex solid that holds these few points, no four of them in one face's
// plane unless they are a cube's.
Corners wrap(const Corners& points) {
    Corners faces;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + 1; b < points.size(); ++b) {
            for (std::size_t c = a + 1; c < points.size(); ++c) {
                const glm::dvec3 normal = glm::cross(points[b] - points[a], points[c] - points[a]);
                const auto is_behind = [&](glm::dvec3 point) {
                    return glm::dot(point - points[a], normal) < 1e-9;
                };
                if (b != c && std::ranges::all_of(points, is_behind))
                    faces.insert(faces.end(), {points[a], points[b], points[c]});
            }
        }
    }
    return faces;
}

Corners make_cube() {
    Corners faces;
    for (int side = 0; side < 6; ++side) {
        const double sign = side < 3 ? 1 : -1;
        for (const glm::dvec2 at :
             {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            glm::dvec3& corner = faces.emplace_back();
            corner[side % 3] = sign;
            corner[(side + 1) % 3] = at.x * sign;
            corner[(side + 2) % 3] = at.y;
        }
    }
    return faces;
}

Corners icosahedron_points() {
    Corners points;
    for (int i = 0; i < 12; ++i) {
        glm::dvec3 point(0);
        point[i % 3] = i / 3 % 2 == 0 ? 1 : -1;
        point[(i + 1) % 3] = i < 6 ? std::numbers::phi : -std::numbers::phi;
        points.push_back(glm::normalize(point));
    }
    return points;
}

Corners make_sphere() {
    Corners points = icosahedron_points();
    for (std::size_t a = 0; a < 12; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (glm::dot(points[a], points[b]) > 0.4)
                points.push_back(glm::normalize(points[a] + points[b]));
        }
    }
    return wrap(points);
}

Corners make_rock() {
    Corners points = icosahedron_points();
    int nudge = 0;
    for (glm::dvec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            nudge = (nudge * 17 + 11) % 53;
            point[axis] += (nudge - 26) / 95.0;
        }
        point *= glm::dvec3(1, 0.7, 0.85);
    }
    return wrap(points);
}

Corners make_crystal() {
    return wrap(
        {{1, 0, 0}, {-1, 0, 0}, {0.3, 0.35, 0}, {0.3, -0.35, 0}, {0.3, 0, 0.35}, {0.3, 0, -0.35}});
}

// It lies in the ground plane, with its tip towards +x.
Corners make_leaf() {
    const std::array<glm::dvec2, 6> edge{
        {{-1, 0}, {-0.8, 0.3}, {-0.4, 0.52}, {0.05, 0.5}, {0.55, 0.27}, {1, 0}}};
    Corners faces;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        for (const double side : {1.0, -1.0}) {
            faces.insert(faces.end(), {{0, 0, 0},
                                       {edge[i - 1].x, 0, edge[i - 1].y * side},
                                       {edge[i].x, 0, edge[i].y * side}});
        }
    }
    return faces;
}

constexpr std::array<std::string_view, 5> names_of_solids{"Cube", "Sphere", "Rock", "Crystal",
                                                          "Leaf"};

}  // namespace

std::optional<Mesh> finish_mesh(std::span<const glm::dvec3> corners) {
    glm::dvec3 low(INFINITY);
    glm::dvec3 high(-INFINITY);
    for (const glm::dvec3 corner : corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    const double side = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    Corners faces;
    glm::dvec3 imbalance(0);  // 0 for a closed surface
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const glm::dvec3 normal = normal_of(corners, first) / (side * side);
        if (!(glm::length(normal) > 1e-14)) continue;
        imbalance += normal;
        for (const glm::dvec3 corner : corners.subspan(first, 3))
            faces.push_back((corner - (low + high) / 2.0) / side);
    }
    if (faces.empty()) return std::nullopt;

    constexpr double tolerance = 1e-4;
    const auto [lowest, highest] = heights_over(faces, 0);
    const bool is_small = faces.size() <= 3 * most_faces_to_test;
    const bool is_flat = is_small && highest - lowest < tolerance;
    bool is_convex = is_small && (is_flat || glm::length(imbalance) < tolerance);
    for (std::size_t first = 0; is_convex && !is_flat && first < faces.size(); first += 3)
        is_convex = heights_over(faces, first).second < tolerance;
    Mesh mesh{0, {faces.begin(), faces.end()}, is_convex};
    if (is_flat) mesh.corners.insert(mesh.corners.end(), faces.rbegin(), faces.rend());
    return mesh;
}

std::span<const std::string_view> solid_names() { return names_of_solids; }

std::optional<Mesh> make_solid(std::string_view name) {
    constexpr std::array makers{make_cube, make_sphere, make_rock, make_crystal, make_leaf};
    for (std::size_t i = 0; i < makers.size(); ++i) {
        if (lang::same_word(name, names_of_solids[i])) return finish_mesh(makers[i]());
    }
    return std::nullopt;
}

}  // namespace mote::compiler
