#include <algorithm>
#include <cmath>
#include <mote/triangles.hpp>
#include <numbers>

namespace mote {
namespace {

struct Edges {
    float first, second;
};

// Where a flipbook's cell begins and ends along one axis. Among several cells it keeps half a texel
// clear, so that filtering does not reach into its neighbour.
Edges cell_edges(unsigned cell, unsigned cells, std::uint32_t texels, bool smooth, bool mirrored) {
    const float size = static_cast<float>(texels) / static_cast<float>(cells);
    const float inset = cells > 1 && smooth ? 0.5F : 0;
    const float low = static_cast<float>(cell) * size + inset;
    const float high = low + size - 2 * inset;
    return mirrored ? Edges{high, low} : Edges{low, high};
}

struct Cell {
    Edges u, v;
};

Cell cell_of(const Batch& batch, float frame) {
    const Material& material = batch.material;
    const unsigned columns = material.frame_columns;
    const unsigned rows = material.frame_rows;
    const auto index = static_cast<unsigned>(std::clamp<double>(frame, 0, columns * rows - 1));
    const bool smooth = material.filter == Filter::Smooth;
    return {cell_edges(index % columns, columns, batch.texture->width, smooth, material.mirror_x),
            cell_edges(index / columns, rows, batch.texture->height, smooth, material.mirror_y)};
}

// Keeps the corners finite, wherever the sprite is and however large.
float tame(float value) { return std::clamp(value, -1e30F, 1e30F); }

}  // namespace

std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices, std::size_t first) {
    if (first >= batch.size) return 0;
    const std::size_t count = std::min(batch.size - first, vertices.size() / vertices_per_sprite);
    const bool premultiply = blend_state(batch.material.blend).premultiply;

    // Neighbours mostly share these, so each is worked out only when it changes.
    float frame = 0;
    Cell cell = cell_of(batch, frame);
    float rotation = 0;
    float cos = 1;
    float sin = 0;

    for (std::size_t i = 0; i < count; ++i) {
        const Sprite sprite = batch[first + i];
        if (sprite.frame != frame) cell = cell_of(batch, frame = sprite.frame);
        if (sprite.rotation != rotation) {
            rotation = sprite.rotation;
            cos = std::cos(rotation * (std::numbers::pi_v<float> / 180));
            sin = std::sin(rotation * (std::numbers::pi_v<float> / 180));
        }
        const Color color = premultiply ? premultiplied(sprite.color) : sprite.color;
        const float x = tame(sprite.x);
        const float y = tame(sprite.y);
        const float half_width = tame(sprite.width) / 2;
        const float half_height = tame(sprite.height) / 2;
        const auto corner = [&](float dx, float dy, float u, float v) {
            return Vertex{x + (dx * cos - dy * sin), y + (dx * sin + dy * cos), color, u, v};
        };
        Vertex* out = &vertices[i * vertices_per_sprite];
        out[0] = corner(-half_width, -half_height, cell.u.first, cell.v.first);
        out[1] = out[4] = corner(half_width, -half_height, cell.u.second, cell.v.first);
        out[2] = out[3] = corner(-half_width, half_height, cell.u.first, cell.v.second);
        out[5] = corner(half_width, half_height, cell.u.second, cell.v.second);
    }
    return count;
}

}  // namespace mote
