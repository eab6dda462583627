#pragma once

#include "compiler/lowering/newborn.hpp"

namespace mote::compiler {

// Gives a MeatballEmitter or a BranchEmitter the shape of its groups. It comes before all else.
void lower_groups(Job& job);

// Adds the columns of each particle's own spring, and warns if the step cannot hold it.
void lower_springs(Job& job, Newborn& newborn);

}  // namespace mote::compiler
