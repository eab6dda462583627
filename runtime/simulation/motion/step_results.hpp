#pragma once

#include "runtime/simulation/collision/collisions.hpp"

namespace mote::simulation {

// Those of the active lanes for which that result is true.
BlockMask marked(const Execution& step, graph::Sink sink, const BlockMask& active,
                 std::size_t count);

// Schedules what will happen to the block's `active` particles in the step: kills, hits, and the
// occasions of Life events. Returns how many of the last it has dropped to stay within `most`.
std::uint64_t schedule_step(const SteppedBlock& block, BlockMask active, std::size_t most,
                            StepSchedule& out);

}  // namespace mote::simulation
