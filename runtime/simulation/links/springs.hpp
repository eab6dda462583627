#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// As a step begins: ends the last step's motion, and fills the force columns from the places that
// it gives. Trees grow only if `may_grow`.
void measure_springs(const Interval& interval, const Moment& moment, bool may_grow);

}  // namespace mote::simulation
