#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace mote::compiler {

// Cuts a face into triangles that wind as it does, and gives the numbers of their corners. The face
// may be concave, and need not be flat. It takes up to the cube of the number of corners in time.
std::vector<std::size_t> triangulate(std::span<const glm::vec3> face);

}  // namespace mote::compiler
