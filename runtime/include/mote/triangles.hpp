// Sprites as plain triangles, for renderers that do not instance.
#pragma once

#include <mote/draw_list.hpp>

namespace mote {

struct Vertex {
    float x, y;
    Color color;  // premultiplied where the batch's BlendState says so
    float u, v;   // texels from the texture's top left
};

inline constexpr std::size_t vertices_per_sprite = 6;

// Writes two triangles for each sprite from `first` on, as many as fit in `vertices`, and returns
// the number of sprites written.
std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices,
                                std::size_t first = 0);

}  // namespace mote
