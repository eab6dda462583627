// What happens to the particles that are already there as a stretch passes.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// For a stretch that begins a step. Trees grow only if `may_grow`.
void enter_step(const Stretch& stretch, bool may_grow);
// Works out the values that are held through the step which begins at that moment.
void latch(const Context& context, const Moment& moment, std::span<float> held);

// Ends those whose time comes in the stretch.
void reap(const Stretch& stretch);

}  // namespace mote::simulation
