#pragma once

#include "runtime/machine/kernels.hpp"

namespace mote::machine {

// Adds the kernels that work a lane at a time and so serve every instruction set: those on doubles,
// which mostly run once for an instance, and those that search or divide whole numbers.
void add_scalar_kernels(Kernels& kernels);

}  // namespace mote::machine
