#pragma once

#include "compiler/ir/vector.hpp"

namespace mote::compiler {

// How fast the value changes as time passes for a particle, in a second. A jump counts for nothing,
// and neither does what the game changes.
Vector rate_of_change(Vector value);

}  // namespace mote::compiler
