#include "runtime/drawing/band.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace mote::drawing {
namespace {

constexpr int most_repeats_in_a_piece = 64;

Color blend_colors(Color a, Color b, float share) {
    const auto channel = [share](float from, float to) {
        return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

}  // namespace

void Band::add(const Knot& knot) {
    const std::optional<Projected> centre = quads_.to_screen(knot.place);
    const std::optional<Projected> edge =
        is_blade_ ? quads_.to_screen(knot.place + knot.across / 2.0F) : centre;
    if (!centre || !edge || !(std::fabs(knot.u) < 1e6F)) return end();
    const Seen seen{centre->place, edge->place - centre->place, knot.width * centre->scale / 2,
                    centre->depth, quads_.paint(knot.color),    knot.u};
    if (!last_) first_quad_ = quads_.size();
    if (is_blade_) {
        reach(rib_at(seen, seen.half_across));
    } else if (last_) {
        const glm::vec2 way = seen.place - last_->place;
        const float length = glm::length(way);
        // So short a piece has no direction to speak of.
        if (!(length > std::max(last_->half_width, seen.half_width) * 0.02F)) return;
        turn_at(*last_, glm::vec2(-way.y, way.x) / length);
    }
    last_ = seen;
}

void Band::end() {
    if (!is_blade_ && last_ && rib_) reach(rib_at(*last_, normal_ * last_->half_width));
    if (last_) quads_.reverse_from(first_quad_);
    last_.reset();
    rib_.reset();
}

Band::Rib Band::rib_at(const Seen& knot, glm::vec2 half_across) {
    return {knot.place + half_across, knot.place - half_across, knot.depth, knot.color, knot.u};
}

// `normal` is that of the piece that leaves the knot.
void Band::turn_at(const Seen& knot, glm::vec2 normal) {
    const glm::vec2 before = rib_ ? normal_ : normal;
    normal_ = normal;
    const float cosine = glm::dot(before, normal);
    if (cosine >= -0.5F)
        return reach(rib_at(knot, (before + normal) * (knot.half_width / (1 + cosine))));

    // Both pieces end square, and a fan fills the outside of the turn.
    const Rib ending = rib_at(knot, before * knot.half_width);
    reach(ending);
    const float outside = before.x * normal.y - before.y * normal.x > 0 ? -1 : 1;
    const glm::vec2 tip = glm::normalize(glm::vec2(before.y - normal.y, normal.x - before.x));
    const std::array<glm::vec2, 5> spokes{before * outside, glm::normalize(before * outside + tip),
                                          tip, glm::normalize(normal * outside + tip),
                                          normal * outside};
    const float width = static_cast<float>(texture_.width);
    const float height = static_cast<float>(texture_.height);
    const float u = (knot.u - std::ceil(knot.u) + 1) * width;
    const auto rim = [&](std::size_t spoke) {
        const glm::vec2 place = knot.place + spokes[spoke] * knot.half_width;
        return Vertex{place.x, place.y, knot.color, u, outside > 0 ? 0 : height};
    };
    const Vertex hub{knot.place.x, knot.place.y, knot.color, u, height / 2};
    quads_.add({rim(0), rim(1), hub, rim(2)}, knot.depth);
    quads_.add({rim(2), rim(3), hub, rim(4)}, knot.depth);
    rib_ = rib_at(knot, normal * knot.half_width);
}

// A piece is cut wherever the texture repeats, so that no renderer has to wrap it, and it may lie
// in an atlas.
void Band::reach(const Rib& next) {
    if (rib_) {
        Rib from = *rib_;
        float repeat = std::ceil(from.u) - 1;
        for (int cut = 0; next.u < repeat && cut < most_repeats_in_a_piece; ++cut, --repeat) {
            const float share = (from.u - repeat) / (from.u - next.u);
            const Rib seam{from.left + (next.left - from.left) * share,
                           from.right + (next.right - from.right) * share,
                           from.depth + (next.depth - from.depth) * share,
                           blend_colors(from.color, next.color, share), repeat};
            add_quad(from, seam, repeat);
            from = seam;
        }
        add_quad(from, next, repeat);
    }
    rib_ = next;
}

void Band::add_quad(const Rib& a, const Rib& b, float repeat) {
    const auto corner = [&](const Rib& rib, glm::vec2 place, std::uint32_t v) {
        return Vertex{place.x, place.y, rib.color,
                      std::clamp(rib.u - repeat, 0.0F, 1.0F) * static_cast<float>(texture_.width),
                      static_cast<float>(v)};
    };
    quads_.add({corner(a, a.left, 0), corner(a, a.right, texture_.height), corner(b, b.left, 0),
                corner(b, b.right, texture_.height)},
               (a.depth + b.depth) / 2);
}

}  // namespace mote::drawing
