// Steps one emitter's particles in many instances together.
#pragma once

#include "runtime/simulation/programs/shared_block.hpp"

namespace mote::simulation {

// For a plan that is divisible. Nothing may touch the emitters until it has finished.
class SharedSteps {
public:
    SharedSteps(const EmitterPlan& plan, Workspace& workspace);

    // As `run_step`, for at most a block of particles.
    void add(const Context& context, const Moment& moment, EmitterState& state);
    void finish();

private:
    const SharedRoutine& step_;
    SharedBlock block_;
    Array<EmitterState*> states_;
};

}  // namespace mote::simulation
