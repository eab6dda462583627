// Paths cut into pieces that are easy to sample.
#pragma once

#include <optional>

#include "lang/values/path.hpp"

namespace mote::compiler {

// A corner and the edges that leave it. A line has only the first edge.
struct Piece {
    glm::dvec2 corner, first, second;
    double measure;  // its length or area, above 0
};

std::vector<Piece> cut_into_lines(const lang::Path& path);
// By the path's fill rule, with every figure closed. Nothing if it crosses itself too often.
// Adds the work that it took to `steps`.
std::optional<std::vector<Piece>> cut_into_triangles(const lang::Path& path, std::size_t& steps);

glm::dvec2 centre_of_bounds(const lang::Path& path);

}  // namespace mote::compiler
