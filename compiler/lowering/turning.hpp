// Which way a particle points. Both may add columns to a stepped emitter.
#pragma once

#include "compiler/lowering/motion.hpp"

namespace mote::compiler {

// A rotation that grows without end is kept within this, where a float is still fine.
inline constexpr double degrees_of_a_hundred_turns = 36000;

// The degrees that Spin has added. It stops while the particle lies on a collider.
Scalar lower_spin(Job& job, Newborn& newborn, const Course& course);

// Along its drawn velocity, in the frame that it is stored in. One that is stuck or at rest keeps
// the heading that it had.
Vector lower_heading(Job& job, Newborn& newborn, const Course& course);

}  // namespace mote::compiler
