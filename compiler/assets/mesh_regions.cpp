#include "compiler/assets/mesh_regions.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <map>

namespace mote::compiler {
namespace {

std::vector<MeshPiece> faces_of(const Mesh& mesh) {
    std::vector<MeshPiece> faces;
    for (std::size_t i = 0; i < mesh.corners.size(); i += 3) {
        const std::span at = std::span(mesh.surface).subspan(i, 3);
        const glm::dvec3 corner = mesh.corners[i];
        const glm::dvec3 first = glm::dvec3(mesh.corners[i + 1]) - corner;
        const glm::dvec3 second = glm::dvec3(mesh.corners[i + 2]) - corner;
        faces.push_back({glm::length(glm::cross(first, second)), corner, first, second,
                         at[0].normal + at[1].normal + at[2].normal, at[0].uv, at[1].uv - at[0].uv,
                         at[2].uv - at[0].uv});
    }
    return faces;
}

// A vertex's normal is the mean of those that differ.
std::vector<MeshPiece> vertices_of(const Mesh& mesh) {
    using Key = std::array<std::int64_t, 3>;
    const auto key_of = [](glm::dvec3 v) {
        return Key{std::llround(v.x * 1e6), std::llround(v.y * 1e6), std::llround(v.z * 1e6)};
    };
    std::vector<MeshPiece> vertices;
    std::map<Key, std::size_t> places;
    std::map<std::pair<std::size_t, Key>, bool> normals;
    for (std::size_t i = 0; i < mesh.corners.size(); ++i) {
        const auto [place, is_new] = places.try_emplace(key_of(mesh.corners[i]), vertices.size());
        if (is_new) vertices.push_back({.corner = mesh.corners[i], .uv = mesh.surface[i].uv});
        if (normals.try_emplace({place->second, key_of(mesh.surface[i].normal)}).second)
            vertices[place->second].normal += mesh.surface[i].normal;
    }
    return vertices;
}

// Lines along z go in and out of it by turns.
Result<std::vector<MeshPiece>> bars_through(const Mesh& mesh, std::size_t& steps) {
    constexpr int lines = 128;
    constexpr std::size_t most_steps = 8'000'000;
    const glm::dvec2 within_cell(0.50731, 0.49173);  // off the centre, through which edges often go
    const auto cell_of = [](double place) {
        return std::clamp(static_cast<int>((place + 0.5) * lines), 0, lines - 1);
    };
    std::vector<std::vector<double>> crossings(std::size_t{lines} * lines);
    for (const MeshPiece& face : faces_of(mesh)) {
        const double area = face.first.x * face.second.y - face.first.y * face.second.x;
        if (area == 0) continue;
        const glm::dvec3 low = face.corner + glm::min(glm::min(face.first, face.second), 0.0);
        const glm::dvec3 high = face.corner + glm::max(glm::max(face.first, face.second), 0.0);
        for (int y = cell_of(low.y); y <= cell_of(high.y); ++y) {
            for (int x = cell_of(low.x); x <= cell_of(high.x); ++x, ++steps) {
                const glm::dvec2 at = (glm::dvec2(x, y) + within_cell) / (1.0 * lines) - 0.5 -
                                      glm::dvec2(face.corner);
                const double a = (at.x * face.second.y - at.y * face.second.x) / area;
                const double b = (face.first.x * at.y - face.first.y * at.x) / area;
                if (a >= 0 && b >= 0 && a + b <= 1)
                    crossings[static_cast<std::size_t>(y) * lines + static_cast<std::size_t>(x)]
                        .push_back(face.corner.z + a * face.first.z + b * face.second.z);
            }
        }
        if (steps > most_steps)
            return Error{ErrorCode::InvalidArgument, "this mesh is too intricate to fill"};
    }
    std::vector<MeshPiece> bars;
    std::size_t leaks = 0;
    for (int i = 0; std::vector<double> & line : crossings) {
        const std::div_t cell = std::div(i++, lines);
        std::ranges::sort(line);
        leaks += line.size() % 2;
        for (std::size_t k = 0; line.size() % 2 == 0 && k < line.size(); k += 2) {
            const double length = line[k + 1] - line[k];
            if (length > 1e-6)
                bars.push_back(
                    {length,
                     {1.0 * cell.rem / lines - 0.5, 1.0 * cell.quot / lines - 0.5, line[k]},
                     {1.0 / lines, 0, 0},
                     {0, 1.0 / lines, 0},
                     {0, 0, length}});
        }
    }
    if (bars.empty() || leaks > bars.size() / 20)
        return Error{ErrorCode::InvalidArgument, "this mesh is not closed, so it has no volume"};
    return bars;
}

}  // namespace

Result<std::vector<MeshPiece>> cut_mesh(const Mesh& mesh, lang::Region region, std::size_t& steps) {
    steps += mesh.corners.size();
    if (region == lang::Region::Volume) return bars_through(mesh, steps);
    return region == lang::Region::Surface ? faces_of(mesh) : vertices_of(mesh);
}

}  // namespace mote::compiler
