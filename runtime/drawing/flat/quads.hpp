// Collects the quads of one batch, in the draw list's own memory.
#pragma once

#include <cmath>

#include "runtime/drawing/flat/lens.hpp"
#include "runtime/drawing/stream_arena.hpp"
#include "system/hints.hpp"

namespace mote::drawing {

// The flat form of a native batch.
struct FlatPart {
    Batch batch;
    // Item i has become those from firsts[i] up to firsts[i + 1]. If this is null, it is still item
    // i, and is drawn if its depth is at least `nearest`.
    const std::uint32_t* firsts = nullptr;
    float nearest = 0;
};

// With the other's texture, material, layer and effect.
Batch blank_like(const Batch& other, Primitive primitive);

class Quads {
public:
    Quads(const Batch& native, Arenas& arenas);

    // For each of the native items in turn.
    void begin_item(std::size_t item) { firsts_[item] = count_; }
    // If only one of the two is ahead: the share of the way between them at which that ends.
    std::optional<float> crossing(const Projected& from, const Projected& to) const {
        if (from.is_ahead() == to.is_ahead() || !lens_) return std::nullopt;
        return std::clamp((2 * lens_->nearest - from.depth) / (to.depth - from.depth), 0.0F, 1.0F);
    }
    Projected to_screen(glm::vec3 point) const {
        return lens_ ? project(*lens_, point)
                     : Projected{glm::dvec2(point.x, point.y) + offset_, 0, 1};
    }
    // As a corner holds it.
    Color paint(Color straight) const {
        return premultiplies_ ? premultiplied(straight) : straight;
    }
    // It is left out if it cannot be seen.
    MOTE_ALWAYS_INLINE void add(Vertex a, Vertex b, Vertex c, Vertex d, float depth) {
        const auto size = [](Vertex corner) { return std::fabs(corner.x) + std::fabs(corner.y); };
        if (!(size(a) + size(b) + size(c) + size(d) + depth < 1e30F)) return;
        if (window_ && !(overlaps({a.x, b.x, c.x, d.x}, window_->x, window_->half_width) &&
                         overlaps({a.y, b.y, c.y, d.y}, window_->y, window_->half_height)))
            return;
        ++count_;
        quads_.next() = {a, b, c, d};
        if (lens_) depths_.next() = depth;
    }
    FlatPart finish();

private:
    static bool overlaps(std::array<float, 4> corners, float centre, float half) {
        const auto [a, b, c, d] = corners;
        return std::max(std::max(a, b), std::max(c, d)) >= centre - half &&
               std::min(std::min(a, b), std::min(c, d)) <= centre + half;
    }

    const Batch& native_;
    glm::dvec2 offset_;
    std::optional<machine::Lens> lens_;
    std::optional<machine::Window> window_;
    bool premultiplies_;
    std::uint32_t* firsts_;
    std::uint32_t count_ = 0;
    StreamArena<Quad>::Growing quads_;
    StreamArena<float>::Growing depths_;  // in 3D
};

// Those that have a place of their own in space, and do not just face the camera.
FlatPart flatten_standing_sprites(const Batch& sprites, Arenas& arenas);

}  // namespace mote::drawing
