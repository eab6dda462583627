#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

// One look of the living that can be seen, in order of item and then of birth. It notes in each
// item where that has been written.
Batch write_sprites(Siblings items, std::size_t look, const DrawContext& drawing);

// All the looks of an item that is on the card.
Batch write_gpu_sprites(Item& item, const DrawContext& drawing);

}  // namespace mote::drawing
