// Collects the quads of one batch.
#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

class Quads {
public:
    explicit Quads(Allocator memory) : quads_(memory), depths_(memory) {}

    void reserve(std::size_t count);
    void begin(const Item& item, const View& view);
    // From the instance's frame. Nothing if it is too near the camera.
    std::optional<Projected> to_screen(glm::vec3 point) const;
    // Colours have straight alpha. It is left out if it cannot be seen.
    void add(Quad quad, float depth);
    std::size_t size() const { return quads_.size(); }
    void reverse_from(std::size_t first);
    Batch finish(Arenas& arenas) const;

private:
    const Item* item_ = nullptr;
    std::optional<machine::Lens> lens_;
    std::optional<machine::Window> window_;
    bool premultiplies_ = false;
    Array<Quad> quads_;
    Array<float> depths_;
};

// Sprites that draw_sprites has left in the world's frame, as they lie on the ground.
Batch lay_flat(const Item& item, const Batch& sprites, const Canvas& canvas, Quads& quads);

}  // namespace mote::drawing
