// Cuts a program in two, for lanes that come in runs: the particles of an instance, or the points
// of a trail. What is the same all through a run is then computed once for it.
#pragma once

#include "runtime/machine/routine.hpp"

namespace mote::machine {

// Each Sink::Held of the outer program is the Input::Held of the inner one with that index.
struct Split {
    graph::Program outer, inner;
};

// The inner program has the results that `within_a_run` does not ignore, and all that depends on
// the inputs that it varies.
Split split(const graph::Program& program, const LinkOptions& within_a_run);

}  // namespace mote::machine
