#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// Carries out what is due on the agenda by the stretch's end: litters for the children, messages
// for the game, and the two ends of trails.
void carry_out_agenda(const Stretch& stretch);

}  // namespace mote::simulation
