// What happens to the particles that are already there as an interval passes.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Finishes the last step's motion, so that springs and crowds can be measured.
void land(const Interval& interval, const Moment& moment);

// Runs the step program on all the particles, for an interval that begins at that moment.
void run_step(const Interval& interval, const Moment& moment);
// Works out the values that are held through the step which begins at that moment.
void latch(const Context& context, const Moment& moment, std::span<float> held);

// Ends those whose time comes in the interval. Returns their deaths, if the plan counts them.
Array<Death> end_lives(const Interval& interval);

}  // namespace mote::simulation
