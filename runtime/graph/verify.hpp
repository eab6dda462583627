#pragma once

#include "runtime/graph/graph.hpp"

namespace mote::graph {

// Checks every type, index and count. The rest of the runtime trusts a graph that has no fault.
std::optional<std::string> find_fault(const Effect& effect);

}  // namespace mote::graph
