#pragma once

#include "runtime/simulation/edit.hpp"

namespace mote::simulation {

// Fills an empty emitter with the particles of its earlier version, lane for lane. The edit must
// have a conversion, and the context the values that are held through the present step.
void convert_particles(const Particles& from, Particles& to, const EmitterEdit& edit,
                       const Context& context, const Moment& now);

}  // namespace mote::simulation
