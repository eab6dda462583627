#pragma once

#include "runtime/world/state.hpp"

namespace mote::world {

// Gives each instance its share of that time. Large ones go one after the other, each shared among
// the threads. Small ones go in teams of one effect, side by side.
void advance_instances(State& state, graph::Flicks time);

}  // namespace mote::world
