// Remembers where particles have been, at times that are fixed on the instance's clock.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// Takes a sample of every particle, if the stretch ends at the time for one.
void record_trails(const Stretch& stretch);

// Lets go of the dead whose trails have drained.
void release_trails(const Stretch& stretch);

// Replaces `points` with a living or lingering particle's trail, from its head on. `head` is where
// a living one is now.
void trace_trail(const Context& context, const Particles& particles, std::size_t lane, Flicks now,
                 glm::vec3 head, Flicks span, Array<TrailPoint>& points);

}  // namespace mote::simulation
