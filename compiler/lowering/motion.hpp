#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

// Adds the columns and the step and latch programs that the emitter's motion needs, and returns
// the state at the moment of drawing.
//
// A step first kicks the velocity with the listed forces, and then glides exactly under gravity,
// wind and drag. If there is no kick and those three never change for a particle, its whole life
// is one glide, and nothing is stepped at all.
State lower_motion(Job& job, Newborn& newborn);

}  // namespace mote::compiler
