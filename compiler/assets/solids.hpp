// The built-in meshes.
#pragma once

#include "compiler/assets/meshes.hpp"

namespace mote::compiler {

std::span<const std::string_view> solid_names();
std::optional<Mesh> make_solid(std::string_view name, bool wants_surface);

}  // namespace mote::compiler
