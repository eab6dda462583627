// Wire figures of unit size. Each two corners are the ends of a line.
#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "lang/values/path.hpp"

namespace mote::compiler {

using Wire = std::vector<glm::dvec3>;

// Round figures are in coordinates that an arc and an inner radius can bend: x is the share of the
// way round, y the height on the unit sphere, and z is 1 on the outside and 0 on the inside.
struct Roundness {
    bool is_sphere = false;
    bool is_hollow = false;
    bool is_cut = false;  // to an arc
};

Wire round_wire(Roundness roundness);
// A circle, likewise, with arrowheads that point the way in which x rises.
Wire whirl_wire();
// Likewise, but y is the height on a cylinder.
Wire cylinder_wire();

// With sides of 1, about the origin. The square is in x and y.
Wire square_wire();
Wire cube_wire();
Wire path_wire(const lang::Path& path);

}  // namespace mote::compiler
