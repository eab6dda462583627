// Remembers where particles have been, at times that are fixed on the instance's clock.
#pragma once

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

// Takes a sample of every particle, if the interval ends at the time for one.
void record_trails(const Interval& interval);

// For particles that have had no trail so far: theirs begin where they are now.
void begin_trails(const Context& context, Particles& particles, const Moment& now);

// Lets go of the dead whose trails have drained.
void release_trails(const Interval& interval);

}  // namespace mote::simulation
