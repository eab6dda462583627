#pragma once

#include "compiler/ir/scalar.hpp"
#include "lang/values/term.hpp"

namespace mote::compiler {

// WPF's easing functions, of a share within 0..1. Exactly 0 at 0 and 1 at 1.
Scalar ease(Scalar share, const lang::Easing& easing);

}  // namespace mote::compiler
