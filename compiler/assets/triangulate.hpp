#pragma once

#include <glm/vec3.hpp>
#include <vector>

namespace mote::compiler {

// Cuts a face into triangles that wind as it does, and appends their corners. The face may be
// concave, and need not be flat. It takes up to the cube of the number of corners in time.
void triangulate(std::vector<glm::vec3> face, std::vector<glm::dvec3>& corners);

}  // namespace mote::compiler
