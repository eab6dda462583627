#pragma once

#include <mote/material.hpp>
#include <mote/result.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace mote::compiler {

// Centres the faces, gives them a longest side of 1 and finds out whether they are convex. A flat
// mesh gets a back, which makes it so. Nothing if no face has any area.
std::optional<Mesh> finish_mesh(std::span<const glm::dvec3> corners);

std::span<const std::string_view> solid_names();
std::optional<Mesh> make_solid(std::string_view name);

// The faces of an OBJ file. An error completes the sentence "cannot use the mesh: ".
Result<Mesh> decode_obj(std::string_view text);

}  // namespace mote::compiler
