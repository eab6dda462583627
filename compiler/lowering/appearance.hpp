#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

// The emitter's material and looks.
void lower_appearance(Job& job, Newborn& newborn, const State& now);

}  // namespace mote::compiler
