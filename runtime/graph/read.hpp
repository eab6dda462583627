#pragma once

#include "runtime/graph/graph.hpp"

namespace mote::graph {

// The graph in a .mfx file, once its structure and then its meaning have been verified.
Result<Effect> read(std::span<const std::byte> file);

}  // namespace mote::graph
