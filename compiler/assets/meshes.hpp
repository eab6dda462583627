#pragma once

#include <functional>
#include <mote/material.hpp>
#include <mote/result.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace mote::compiler {

inline constexpr std::size_t largest_mesh_file = std::size_t{16} << 20;

struct MeshCorner {
    glm::dvec3 place;
    glm::dvec3 normal{0};  // 0 for its face's
    std::optional<glm::dvec2>
        uv{};  // without one, the image is laid on from the side that the face looks to
};

// Centres the faces, gives them a longest side of 1 and finds out whether they are convex. A flat
// mesh gets a back, which makes it so. Nothing if no face has any area.
std::optional<Mesh> finish_mesh(std::span<const MeshCorner> corners, bool keeps_surface);

// An error of these two completes the sentence "cannot use the mesh: ".
Result<Mesh> decode_obj(std::string_view text, bool keeps_surface = false);
// All the triangles of its scene, from JSON or from a GLB file.
using ReadBeside = std::function<Result<std::vector<std::byte>>(const std::string& name)>;
Result<Mesh> decode_gltf(std::string_view file, const ReadBeside& read_beside);

}  // namespace mote::compiler
