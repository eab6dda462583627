// What happens to the particles that are already there as a stretch passes.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// For a stretch that begins a step. Trees grow only if `may_grow`.
void enter_step(const Stretch& stretch, bool may_grow);

// Ends those whose time comes in the stretch.
void reap(const Stretch& stretch);

}  // namespace mote::simulation
