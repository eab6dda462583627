#pragma once

#include "compiler/lowering/job.hpp"

namespace mote::compiler {

// When particles are born: the emitter's times, rate, bursts, cap and population.
void lower_emission(Job& job);

}  // namespace mote::compiler
