// What World::collect hands to a renderer: batches of sprites, with only the corners left to
// compute.
#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <mote/material.hpp>
#include <mote/value.hpp>
#include <span>

namespace mote {

namespace drawing {
class Collector;
}

// One attribute of every sprite in a batch.
template <class T>
struct Stream {
    const T* data = nullptr;
    std::size_t stride = 0;  // 1, or 0 when data[0] serves every sprite

    T operator[](std::size_t sprite) const { return data[sprite * stride]; }
};

struct Sprite {
    float x, y;           // the centre, in the world's frame
    float width, height;  // full extents, never negative
    float rotation;       // degrees from +x towards +y
    float frame;          // a whole number: which cell of the material's flipbook
    Color color;
};

// Sprites that one draw call can draw, first to last.
struct Batch {
    const Texture* texture = nullptr;  // never null in a collected list
    Material material;
    int layer = 0;
    std::size_t size = 0;
    Stream<float> x, y, width, height, rotation, frame;
    Stream<std::uint32_t> color;  // the bytes of a Color

    Sprite operator[](std::size_t i) const {
        return {
            x[i], y[i], width[i], height[i], rotation[i], frame[i], std::bit_cast<Color>(color[i])};
    }
};

// Owns all that its batches point to, until it is next collected into. Keep one and reuse it: it
// then stops allocating.
class DrawList {
public:
    DrawList();
    DrawList(DrawList&&) noexcept;
    DrawList& operator=(DrawList&&) noexcept;
    ~DrawList();

    std::span<const Batch> batches() const;  // in drawing order
    std::size_t sprite_count() const;

private:
    friend class World;
    std::unique_ptr<drawing::Collector> collector_;
};

}  // namespace mote
