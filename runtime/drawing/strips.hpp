// Trails, ribbons and springs, as streams of points.
#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

// It notes in each item where that has been written.
Batch write_strips(Siblings items, const DrawContext& drawing);

}  // namespace mote::drawing
