#pragma once

#include "compiler/lowering/appearance.hpp"

namespace mote::compiler {

// The emitter's trails and ribbon, and the lines that show its springs.
void lower_strips(Job& job, Newborn& newborn, const State& now, const Appearance& appearance);

}  // namespace mote::compiler
