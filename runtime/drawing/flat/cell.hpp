// Which part of its texture a sprite shows.
#pragma once

#include <algorithm>
#include <mote/draw_list.hpp>

namespace mote::drawing {

struct Edges {
    float first, second;  // texels

    float at(float share) const { return first + (second - first) * share; }
};

struct Cell {
    Edges u, v;
};

// Among several cells it keeps half a texel clear, so that filtering does not reach into a
// neighbour.
inline Edges cell_edges(unsigned cell, unsigned cells, std::uint32_t texels, bool smooth,
                        bool mirrored) {
    const float size = static_cast<float>(texels) / static_cast<float>(cells);
    const float inset = cells > 1 && smooth ? 0.5F : 0;
    const float low = static_cast<float>(cell) * size + inset;
    const float high = low + size - 2 * inset;
    return mirrored ? Edges{high, low} : Edges{low, high};
}

inline glm::vec2 pivot_of(const Batch& batch, std::size_t i) {
    if (batch.pivot[0].data == nullptr) return {0, 0};
    const bool is_sprite = batch.mesh == nullptr;
    return {batch.pivot[0][i] * (is_sprite && batch.material.mirror_x ? -1.0F : 1.0F),
            batch.pivot[1][i] * (is_sprite && batch.material.mirror_y ? -1.0F : 1.0F)};
}

inline Cell cell_of(const Batch& batch, float frame) {
    const Material& material = batch.material;
    const unsigned columns = material.frame_columns;
    const unsigned rows = material.frame_rows;
    const auto index = static_cast<unsigned>(std::clamp<double>(frame, 0, columns * rows - 1));
    const bool smooth = material.filter == Filter::Smooth;
    return {cell_edges(index % columns, columns, batch.texture->width, smooth, material.mirror_x),
            cell_edges(index / columns, rows, batch.texture->height, smooth, material.mirror_y)};
}

}  // namespace mote::drawing
