// Computes values at compile time with the runtime's own kernels, so that they have the same bits.
#pragma once

#include "runtime/graph/program.hpp"

namespace mote::compiler {

// The bits of a node whose operands have these bits. A pair's first is in the low half.
std::uint64_t evaluate(const graph::Node& node, std::span<const std::uint64_t> operands,
                       std::span<const graph::Table> tables);

// A program's only output, at `count` values of its only input, Progress, spread evenly over 0..1.
graph::Table tabulate(const graph::Program& program, std::size_t count,
                      std::span<const graph::Table> tables);

}  // namespace mote::compiler
