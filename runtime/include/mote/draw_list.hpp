// What World::collect hands to a renderer: batches, with only the corners left to compute. All of
// it is flat: 2D effects are in the world's frame, and 3D ones in the camera's pixels.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <memory>
#include <memory_resource>
#include <mote/material.hpp>
#include <mote/value.hpp>
#include <optional>
#include <span>

namespace mote {

namespace drawing {
class Collector;
}

// One attribute of every item in a batch.
template <class T>
struct Stream {
    const T* data = nullptr;
    std::size_t stride = 0;  // 1, or 0 when data[0] serves every item

    T operator[](std::size_t item) const { return data[item * stride]; }
};

struct Sprite {
    float x, y;           // the centre
    float width, height;  // full extents, never negative
    float rotation;       // degrees from +x towards +y
    float frame;          // a whole number: which cell of the material's flipbook
    Color color;
};

struct Vertex {
    float x, y;
    Color color;  // premultiplied where the batch's BlendState says so
    float u, v;   // texels from the texture's top left
};

// Its triangles are corners 0 1 2 and 2 1 3.
using Quad = std::array<Vertex, 4>;

enum class Primitive : std::uint8_t {
    Sprites,  // x, y, width, height, rotation, frame and color
    Quads,    // `quads`: pieces of strips, and of sprites that lie on the ground
    Meshes,   // `mesh` at x, y, scaled by width, with orientation and color
};

// Items that one draw call can draw, first to last. In a collected list no stream is null; those
// that the primitive does not use hold 0.
struct Batch {
    const Texture* texture = nullptr;  // never null in a collected list
    Material material;
    int layer = 0;
    std::size_t size = 0;
    Stream<float> x, y, width, height, rotation, frame;
    Stream<std::uint32_t> color;  // the bytes of a Color

    Primitive primitive = Primitive::Sprites;
    Stream<float> depth{};  // in 3D, how far ahead of the camera: for the game's own depth test
    const Quad* quads = nullptr;
    const Mesh* mesh = nullptr;
    std::array<Stream<float>, 4> orientation{};  // a unit quaternion, x y z w; see Mesh
    Stream<float> order{};  // if `sorted`, what rises through the batch: y, or minus the depth
    bool sorted = false;
    std::uint64_t effect = 0;  // the Effect::id of its first item

    Sprite operator[](std::size_t i) const {
        return {
            x[i], y[i], width[i], height[i], rotation[i], frame[i], std::bit_cast<Color>(color[i])};
    }
    // `count` items from `first` on, which must all exist.
    Batch slice(std::size_t first, std::size_t count) const;
};

// Owns all that its batches point to, until it is next collected into. Keep one and reuse it: it
// then stops allocating.
class DrawList {
public:
    DrawList();
    explicit DrawList(std::pmr::memory_resource* memory);  // which must outlive it
    DrawList(DrawList&&) noexcept;
    DrawList& operator=(DrawList&&) noexcept;
    ~DrawList();

    // Sets memory aside, so that collecting up to that many items allocates nothing.
    void reserve(std::size_t items);

    std::span<const Batch> batches() const;  // in drawing order
    std::size_t sprite_count() const;        // the items of all batches

private:
    friend class World;
    std::unique_ptr<drawing::Collector> collector_;
};

// Walks a list in pieces, so that a game can draw its own things between them:
//
//     while (auto piece = cursor.next(0, hero.y)) draw(*piece);
//     draw(hero);
//     while (auto piece = cursor.next()) draw(*piece);
class DrawCursor {
public:
    explicit DrawCursor(const DrawList& list) : rest_(list.batches()) {}

    // The next piece that is drawn before an item of that layer with that Batch::order, if any.
    std::optional<Batch> next(int layer = std::numeric_limits<int>::max(),
                              float order = std::numeric_limits<float>::infinity());

private:
    std::span<const Batch> rest_;
    std::size_t taken_ = 0;  // of the first of them
};

}  // namespace mote
