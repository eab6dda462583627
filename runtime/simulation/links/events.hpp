#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Carries out what is due on the schedule by the interval's end: child bursts for the children,
// messages for the game, and the two ends of trails.
void carry_out_occurrences(const Interval& interval);

// For a plan that leads: says where each particle is, to those that follow it.
void track_the_living(const Interval& interval);

}  // namespace mote::simulation
