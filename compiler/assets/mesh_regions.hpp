// A mesh as pieces that particles can be spread over evenly.
#pragma once

#include <mote/material.hpp>
#include <mote/result.hpp>

#include "lang/vocabulary/names.hpp"

namespace mote::compiler {

// A triangle, a vertex with no sides, or a thin bar through the volume, whose length is `normal`.
struct MeshPiece {
    double measure = 1;
    glm::dvec3 corner{0}, first{0}, second{0}, normal{0};
    glm::dvec2 uv{0}, first_uv{0}, second_uv{0};
};

// The mesh must have a surface. `steps` grows by the work that it took.
Result<std::vector<MeshPiece>> cut_mesh(const Mesh& mesh, lang::Region region, std::size_t& steps);

}  // namespace mote::compiler
