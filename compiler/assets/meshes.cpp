#include "compiler/assets/meshes.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace mote::compiler {
namespace {

constexpr std::size_t most_faces_to_test = 1024;

glm::dvec3 normal_of(std::span<const MeshCorner> corners, std::size_t first) {
    return glm::cross(corners[first + 1].place - corners[first].place,
                      corners[first + 2].place - corners[first].place);
}

// The lowest and the highest of all corners, over the plane of a face.
std::pair<double, double> heights_over(std::span<const MeshCorner> corners, std::size_t first) {
    const glm::dvec3 normal = glm::normalize(normal_of(corners, first));
    std::pair<double, double> range{0, 0};
    for (const MeshCorner& corner : corners) {
        const double height = glm::dot(corner.place - corners[first].place, normal);
        range = {std::min(range.first, height), std::max(range.second, height)};
    }
    return range;
}

// Upright, as seen along the axis that is nearest to the normal.
glm::dvec2 project_image(glm::dvec3 place, glm::dvec3 normal) {
    const glm::dvec3 size = glm::abs(normal);
    const glm::dvec3 sign = glm::sign(normal);
    if (size.z >= std::max(size.x, size.y)) return {0.5 + place.x * sign.z, 0.5 - place.y};
    if (size.x >= size.y) return {0.5 - place.z * sign.x, 0.5 - place.y};
    return {0.5 + place.x, 0.5 + place.z * sign.y};
}

void add_back(Mesh& mesh) {
    for (std::size_t i = mesh.corners.size(); i-- > 0;) {
        mesh.corners.push_back(glm::vec3(mesh.corners[i]));
        if (!mesh.surface.empty())
            mesh.surface.push_back({-mesh.surface[i].normal, mesh.surface[i].uv});
    }
}

}  // namespace

std::optional<Mesh> finish_mesh(std::span<const MeshCorner> corners, bool keeps_surface) {
    glm::dvec3 low(INFINITY);
    glm::dvec3 high(-INFINITY);
    for (const MeshCorner& corner : corners) {
        low = glm::min(low, corner.place);
        high = glm::max(high, corner.place);
    }
    const double side = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    Mesh mesh;
    std::vector<MeshCorner> faces;
    glm::dvec3 imbalance(0);  // 0 for a closed surface
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const glm::dvec3 normal = normal_of(corners, first) / (side * side);
        if (!(glm::length(normal) > 1e-14)) continue;
        imbalance += normal;
        for (const MeshCorner& corner : corners.subspan(first, 3)) {
            const glm::dvec3 place = (corner.place - (low + high) / 2.0) / side;
            faces.push_back({place});
            mesh.corners.emplace_back(place);
            if (!keeps_surface) continue;
            mesh.surface.push_back(
                {glm::normalize(std::isnormal(glm::length(corner.normal)) ? corner.normal : normal),
                 corner.uv.value_or(project_image(place, normal))});
        }
    }
    if (faces.empty()) return std::nullopt;

    constexpr double tolerance = 1e-4;
    const auto [lowest, highest] = heights_over(faces, 0);
    const bool is_small = faces.size() <= 3 * most_faces_to_test;
    const bool is_flat = is_small && highest - lowest < tolerance;
    bool is_convex = is_small && (is_flat || glm::length(imbalance) < tolerance);
    for (std::size_t first = 0; is_convex && !is_flat && first < faces.size(); first += 3)
        is_convex = heights_over(faces, first).second < tolerance;
    mesh.convex = is_convex;
    if (is_flat) add_back(mesh);
    return mesh;
}

}  // namespace mote::compiler
