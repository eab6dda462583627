// Collects the quads of one batch.
#pragma once

#include <cmath>

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

class Quads {
public:
    explicit Quads(Allocator memory) : quads_(memory), depths_(memory) {}

    void reserve(std::size_t count);
    void begin(const Item& item, const View& view);
    // From the instance's frame. Nothing if it is too near the camera.
    std::optional<Projected> to_screen(glm::vec3 point) const {
        return lens_ ? project(*lens_, point)
                     : Projected{glm::dvec2(point.x, point.y) + offset_, 0, 1};
    }
    // As a corner holds it.
    Color paint(Color straight) const {
        return premultiplies_ ? premultiplied(straight) : straight;
    }
    // It is left out if it cannot be seen.
    void add(const Quad& quad, float depth) {
        const auto size = [](const Vertex& corner) {
            return std::fabs(corner.x) + std::fabs(corner.y);
        };
        if (!(size(quad[0]) + size(quad[1]) + size(quad[2]) + size(quad[3]) + depth < 1e30F) ||
            (window_ && !is_seen(quad)))
            return;
        quads_.push_back(quad);
        if (lens_) depths_.push_back(depth);
    }
    std::size_t size() const { return quads_.size(); }
    void reverse_from(std::size_t first);
    Batch finish(Arenas& arenas) const;

private:
    bool is_seen(const Quad& quad) const;

    const Item* item_ = nullptr;
    glm::dvec2 offset_{0};
    std::optional<machine::Lens> lens_;
    std::optional<machine::Window> window_;
    bool premultiplies_ = false;
    Array<Quad> quads_;
    Array<float> depths_;  // in 3D
};

// Sprites that draw_sprites has left in the world's frame, as they lie on the ground.
Batch lay_flat(const Item& item, const Batch& sprites, const Canvas& canvas, Quads& quads);

}  // namespace mote::drawing
