// What World::collect hands to a renderer: batches of sprites, strips and meshes, in drawing order.
// DrawForm chooses between two forms. In a flat list 2D effects are in the world's frame, and 3D
// ones in the camera's pixels.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <memory>
#include <memory_resource>
#include <mote/camera.hpp>
#include <mote/material.hpp>
#include <mote/simulator.hpp>
#include <mote/value.hpp>
#include <optional>
#include <span>

namespace mote {

namespace drawing {
struct ListStorage;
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

enum class Facing : std::uint8_t {
    Camera,
    // A sprite's width lies along `direction`. A strip reaches from its bottom edge to its top one
    // by that vector, whatever its width.
    Direction,
    Ground,
    Upright,  // it turns to the camera about y alone
    Turned,   // it lies in the plane of x and y, turned by `orientation`
};

struct Pick {
    std::uint32_t part, item;
};

// Where a native batch's places are, and how they are seen. In 3D its rotations are anticlockwise.
struct BatchSpace {
    int dimensions = 2;
    glm::dvec3 origin{0};  // of the places, in the world: near what is seen, for precision
    glm::mat4 view{1};     // to x right, y up and z towards the eye, at the world's scale. 1 in 2D
    glm::mat4 projection{1};    // from there to clip space. In 2D it shows CollectOptions::view
    bool shares_depth = false;  // the camera is the game's own, so its depth buffer can be used
    glm::vec2 viewport{0};      // these two are the Camera's
    float nearest = 0;
    std::optional<Rectangle> visible{};  // in 2D: CollectOptions::view
    SeenLight light{};
    // In 2D, places, `origin` and `visible` are in the effects' pixels, with y down. This
    // multiplies them to give the game's terms.
    glm::dvec2 to_world{1};
};

// Items to draw, first to last. Unless they are Mixed, they have one texture and material. In a
// collected list no stream is null; those that the primitive does not use hold 0.
struct Batch {
    const Texture* texture = nullptr;  // never null in a collected list
    Material material;
    int layer = 0;
    std::size_t size = 0;
    Stream<float> x, y, width, height, rotation, frame;
    Stream<std::uint32_t> color;  // the bytes of a Color

    Primitive primitive = Primitive::Sprites;
    Stream<float> depth{};  // in a flat list of 3D effects, how far ahead of the camera
    const Quad* quads = nullptr;
    const Mesh* mesh = nullptr;
    std::array<Stream<float>, 4> orientation{};  // a unit quaternion, x y z w; see Mesh
    Stream<float> order{};  // if `sorted`, what rises through the batch: y, or minus the depth
    bool sorted = false;
    std::uint64_t effect = 0;   // the Effect::id of its first item
    Stream<float> thickness{};  // a mesh's size along its z. If this is null, all three are `width`
    const SeenLight* light = nullptr;  // on a mesh; the default if this is null

    const BatchSpace* space = nullptr;  // null in a flat list, which has none of what follows
    Facing facing = Facing::Camera;
    Stream<float> z{};
    std::array<Stream<float>, 3> direction{};
    Stream<float> along{};  // the texture's u, in repeats
    bool is_faint = false;  // if so, `opacity` gives the colour's alpha more finely, from 0 to 1
    Stream<float> opacity{};
    std::span<const Batch> parts{};  // none of them is Mixed
    const Pick* picks = nullptr;
    // The point of a sprite or mesh that is at its place, in shares of its width and height from
    // the centre, right and down. A mirror takes it along. Null if that is the centre.
    std::array<Stream<float>, 2> pivot{};
    const PixelStage* pixels = nullptr;  // null if a pixel is the texel times the colour
    const float* passed = nullptr;  // that stage's number k of item i is at k * passed_pitch + i
    std::size_t passed_pitch = 0;
    Color tint{255, 255, 255, 255};   // multiplies the colour, after the pixel stage
    const PixelGrid* grid = nullptr;  // that it lands on

    // In either form, for a 2D effect in a world with y up: `order` is minus the y. In a flat list
    // a mesh's y is then added to its place.
    bool y_up = false;
    // In a native list, all of an emitter's particles that live on the card. The batch then has one
    // item, of size 0, at their centre.
    const GpuItems* gpu = nullptr;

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

    // Of a native list's 2D or 3D effects, for a renderer that draws things of its own among them.
    const BatchSpace* space(int dimensions) const;

    // Replaces its content by the flat form of another list's native batches, which must outlive
    // that content. Particles on the card are left out, unless the collect has read them back.
    void flatten(std::span<const Batch> native);

private:
    friend class World;
    drawing::ListStorage& storage();

    std::unique_ptr<drawing::ListStorage> storage_;
};

// Walks a list in pieces, so that a game can draw its own things between them:
//
//     while (auto piece = cursor.next(0, hero.y)) draw(*piece);
//     draw(hero);
//     while (auto piece = cursor.next()) draw(*piece);
class DrawCursor {
public:
    explicit DrawCursor(const DrawList& list) : rest_(list.batches()) {}

    // The next piece that is drawn before an item of that layer with that y, or in 3D that
    // Batch::order, if any.
    std::optional<Batch> next(int layer = (std::numeric_limits<int>::max)(),
                              float order = std::numeric_limits<float>::infinity());

private:
    std::span<const Batch> rest_;
    std::size_t taken_ = 0;  // of the first of them
};

}  // namespace mote
