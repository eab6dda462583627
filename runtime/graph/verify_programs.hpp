// The part of verifying that reads an emitter's programs, node by node.
#pragma once

#include "runtime/graph/graph.hpp"

namespace mote::graph {

// What is wrong, if anything.
using Problem = std::optional<std::string>;

inline Problem too_many(std::uint64_t count, std::size_t most, const char* what) {
    if (count <= most) return {};
    return "it has more than " + std::to_string(most) + ' ' + what;
}

// For an emitter whose columns, drawings and crowds are sound.
Problem find_problem_in_programs(const Effect& effect, const Emitter& emitter);

}  // namespace mote::graph
