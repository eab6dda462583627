#pragma once

#include "runtime/drawing/flat/quads.hpp"

namespace mote::drawing {

// Joins are mitred up to a turn of 120 degrees, and round beyond. A blade needs none.
FlatPart flatten_strips(const Batch& strips, Arenas& arenas);

}  // namespace mote::drawing
