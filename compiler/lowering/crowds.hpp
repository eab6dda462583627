// Neighbors, Flock and Fluid: the forces by which particles feel each other.
#pragma once

#include "compiler/lowering/stages.hpp"

namespace mote::compiler {

// Adds the emitter's crowds, and the columns in which the runtime leaves their results.
void join_crowds(EmitterLowering& lowering);

// What its Neighbors and Flock elements add to the forces, from those columns.
std::optional<Vector> lower_crowd_forces(const EmitterLowering& lowering, Living& particle);

// What its Fluid adds to the velocity and to the pull, likewise.
struct LiquidMotion {
    Vector kick, pull;
};
std::optional<LiquidMotion> lower_liquid_motion(const EmitterLowering& lowering);

// Adds the programs that lead to those results. `start` is how it would set out without its Fluid.
// Returns the margin within which that must know of colliders.
std::optional<Scalar> lower_meetings(EmitterLowering& lowering, Living& particle,
                                     const StepStart& start);

}  // namespace mote::compiler
