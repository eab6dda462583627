#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// As a step begins: fills the force columns from the places where the particles have landed. Trees
// grow only if `may_grow`.
void measure_springs(const Interval& interval, bool may_grow);

}  // namespace mote::simulation
