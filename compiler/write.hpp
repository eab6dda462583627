#pragma once

#include "runtime/graph/envelope.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

// The bytes of a .mfx file. It checks nothing: that is the loader's job.
std::vector<std::byte> write(const graph::Effect& effect,
                             std::uint32_t format_version = graph::format_version);

}  // namespace mote::compiler
