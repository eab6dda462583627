// Collects the quads of one batch, in the draw list's own memory.
#pragma once

#include <cmath>

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

class Quads {
public:
    Quads(const Item& item, const DrawContext& drawing);

    // From the instance's frame.
    Projected to_screen(glm::vec3 point) const {
        return lens_ ? project(*lens_, point)
                     : Projected{glm::dvec2(point.x, point.y) + offset_, 0, 1};
    }
    // As a corner holds it.
    Color paint(Color straight) const {
        return premultiplies_ ? premultiplied(straight) : straight;
    }
    // It is left out if it cannot be seen.
    [[gnu::always_inline]] void add(Vertex a, Vertex b, Vertex c, Vertex d, float depth) {
        const auto size = [](Vertex corner) { return std::fabs(corner.x) + std::fabs(corner.y); };
        if (!(size(a) + size(b) + size(c) + size(d) + depth < 1e30F)) return;
        if (window_ && !(overlaps({a.x, b.x, c.x, d.x}, window_->x, window_->half_width) &&
                         overlaps({a.y, b.y, c.y, d.y}, window_->y, window_->half_height)))
            return;
        quads_.next() = {a, b, c, d};
        if (lens_) depths_.next() = depth;
    }
    Batch finish();

private:
    static bool overlaps(std::array<float, 4> corners, float centre, float half) {
        const auto [a, b, c, d] = corners;
        return std::max(std::max(a, b), std::max(c, d)) >= centre - half &&
               std::min(std::min(a, b), std::min(c, d)) <= centre + half;
    }

    const Item& item_;
    Arenas& arenas_;
    glm::dvec2 offset_;
    std::optional<machine::Lens> lens_;
    std::optional<machine::Window> window_;
    bool premultiplies_;
    StreamArena<Quad>::Growing quads_;
    StreamArena<float>::Growing depths_;  // in 3D
};

// Sprites that draw_sprites has left in the world's frame, as they lie on the ground.
Batch lay_flat(const Item& item, const Batch& sprites, const DrawContext& drawing);

}  // namespace mote::drawing
