#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

// One look of the items' live particles, oldest first, as one batch. The items must have the same
// number of axes. Sprites that lie flat are left in the world's frame, with z as their depth.
Batch draw_sprites(std::span<const Item> items, std::size_t look, const DrawContext& drawing);

}  // namespace mote::drawing
