#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Adds what gravity and wind have done so far to where each particle set out, times `sign`. With 1
// before a change of scale and -1 after it, the particles keep their places.
void add_fall_to_launch(const Context& context, const Moment& now, Particles& particles,
                        float sign);

}  // namespace mote::simulation
