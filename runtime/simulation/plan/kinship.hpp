#pragma once

#include "runtime/simulation/plan/plan.hpp"

namespace mote::simulation {

// Fills in the plans of the nests, and what each emitter's plan owes to its parents and children.
void plan_kinship(EffectPlan& effect);

}  // namespace mote::simulation
