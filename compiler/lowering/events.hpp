#pragma once

#include "compiler/lowering/appearance.hpp"

namespace mote::compiler {

// The emitter's events: when each happens, and what it hands to its child and to the game.
void lower_events(Job& job, Newborn& newborn, const Course& course, const Appearance& appearance);

}  // namespace mote::compiler
