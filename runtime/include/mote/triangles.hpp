// A flat list's batches as plain triangles, for renderers that do not instance.
#pragma once

#include <mote/draw_list.hpp>

namespace mote {

inline constexpr std::size_t vertices_per_sprite = 6;

// vertices_per_sprite, but for a mesh three for each of its faces.
std::size_t vertices_per_item(const Batch& batch);

// Where a batch's picture lies in the game's own texture or atlas, in the units that u and v should
// have: texels, or shares of the whole.
struct TextureRegion {
    float left, top, width, height;
};

// Writes the triangles of each item from `first` on, as many items as fit in `vertices`, and
// returns the number of items written. A mesh's hidden faces have no area. A native list's batches
// must first go through DrawList::flatten.
std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices,
                                std::size_t first = 0);
std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices, std::size_t first,
                                const TextureRegion& region);

}  // namespace mote
