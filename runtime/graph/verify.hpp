#pragma once

#include "runtime/graph/graph.hpp"

namespace mote::graph {

struct Fault {
    std::string cause;                     // "it has ..."
    std::optional<std::size_t> emitter{};  // that "it" is, if not the effect
};

// Checks every type, index and count. The rest of the runtime trusts a graph that has no fault.
std::optional<Fault> find_fault(const Effect& effect);

}  // namespace mote::graph
