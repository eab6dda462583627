#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// Fills the force columns from the particles' places as a step begins.
void measure_springs(const Context& context, Particles& particles);

// Gives their children to the members of growing trees that have come of age in the last step.
void sprout(const Stretch& stretch);

}  // namespace mote::simulation
