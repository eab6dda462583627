#include "runtime/drawing/band.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace mote::drawing {
namespace {

constexpr int most_repeats_in_a_piece = 64;

Color blend_colors(Color a, Color b, float share) {
    const auto channel = [share](float from, float to) {
        return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

// The whole number below u, where the repeat that u lies in or ends begins. It is at most a million
// in size.
float repeat_of(float u) {
    const auto whole = static_cast<float>(static_cast<int>(u));
    return whole < u ? whole : whole - 1;
}

}  // namespace

void Band::begin(Quads& quads, const Texture& texture, bool is_blade) {
    quads_ = &quads;
    texels_ = {texture.width, texture.height};
    is_blade_ = is_blade;
}

void Band::draw(std::span<const Knot> line) {
    if (seen_.size() < line.size()) seen_.resize(line.size());
    std::size_t count = 0;
    const auto end_band = [&] {
        const std::span<const Seen> seen(seen_.data(), std::exchange(count, 0));
        if (seen.size() > 1) is_blade_ ? draw_blade(seen) : draw_with_joins(seen);
    };
    for (const Knot& knot : line) {
        const Projected centre = quads_->to_screen(knot.place);
        const Projected edge =
            is_blade_ ? quads_->to_screen(knot.place + knot.across / 2.0F) : centre;
        if (!centre.is_ahead() || !edge.is_ahead() || !(std::fabs(knot.u) < 1e6F)) {
            end_band();
            continue;
        }
        const float half_width = knot.width * centre.scale / 2;
        glm::vec2 across = edge.place - centre.place;
        if (!is_blade_ && count > 0) {
            const Seen& last = seen_[count - 1];
            const glm::vec2 way = centre.place - last.place;
            const float length = glm::length(way);
            // So short a piece has no direction to speak of.
            if (!(length > std::max(last.half_width, half_width) * 0.02F)) continue;
            across = glm::vec2(-way.y, way.x) / length;
        }
        seen_[count++] = {centre.place, across, half_width, centre.depth, quads_->paint(knot.color),
                          knot.u};
    }
    end_band();
}

inline Band::Rib Band::rib_at(const Seen& knot, glm::vec2 half_across) {
    return {knot.place + half_across, knot.place - half_across, knot.depth, knot.color, knot.u};
}

[[gnu::always_inline]] inline void Band::add_quad(const Rib& a, const Rib& b, float repeat) {
    const auto texel = [&](float u) { return std::clamp(u - repeat, 0.0F, 1.0F) * texels_.x; };
    const float from = texel(a.u);
    const float to = texel(b.u);
    quads_->add({a.left.x, a.left.y, a.color, from, 0},
                {a.right.x, a.right.y, a.color, from, texels_.y},
                {b.left.x, b.left.y, b.color, to, 0},
                {b.right.x, b.right.y, b.color, to, texels_.y}, (a.depth + b.depth) / 2);
}

// `a` is the nearer to the head.
[[gnu::always_inline]] inline void Band::add_piece(const Rib& a, const Rib& b) {
    const float repeat = repeat_of(a.u);
    if (b.u < repeat) return add_repeats(a, b);
    add_quad(a, b, repeat);
}

void Band::draw_blade(std::span<const Seen> line) {
    for (std::size_t i = line.size() - 1; i > 0; --i)
        add_piece(rib_at(line[i - 1], line[i - 1].across), rib_at(line[i], line[i].across));
}

void Band::draw_with_joins(std::span<const Seen> line) {
    glm::vec2 after = line.back().across;
    Rib behind = rib_at(line.back(), after * line.back().half_width);
    for (std::size_t i = line.size() - 1; i-- > 0;) {
        const Seen& knot = line[i];
        const glm::vec2 before = i > 0 ? knot.across : after;
        const float cosine = glm::dot(before, after);
        if (cosine >= -0.5F) {
            const Rib mitre = rib_at(knot, (before + after) * (knot.half_width / (1 + cosine)));
            add_piece(mitre, behind);
            behind = mitre;
        } else {
            // Both pieces end square.
            add_piece(rib_at(knot, after * knot.half_width), behind);
            add_fan(knot, after);
            behind = rib_at(knot, before * knot.half_width);
        }
        after = before;
    }
}

// Fills the outside of a sharp turn. `after` is the normal of the piece that leaves the knot.
void Band::add_fan(const Seen& knot, glm::vec2 after) {
    const glm::vec2 before = knot.across;
    const float outside = before.x * after.y - before.y * after.x > 0 ? -1 : 1;
    const glm::vec2 tip = glm::normalize(glm::vec2(before.y - after.y, after.x - before.x));
    const std::array<glm::vec2, 5> spokes{before * outside, glm::normalize(before * outside + tip),
                                          tip, glm::normalize(after * outside + tip),
                                          after * outside};
    const float u = (knot.u - repeat_of(knot.u)) * texels_.x;
    const auto rim = [&](std::size_t spoke) {
        const glm::vec2 place = knot.place + spokes[spoke] * knot.half_width;
        return Vertex{place.x, place.y, knot.color, u, outside > 0 ? 0 : texels_.y};
    };
    const Vertex hub{knot.place.x, knot.place.y, knot.color, u, texels_.y / 2};
    quads_->add(rim(2), rim(3), hub, rim(4), knot.depth);
    quads_->add(rim(0), rim(1), hub, rim(2), knot.depth);
}

// A piece is cut wherever the texture repeats, so that no renderer has to wrap it, and it may lie
// in an atlas.
void Band::add_repeats(Rib from, const Rib& to) {
    float repeat = repeat_of(from.u);
    for (int cut = 0; to.u < repeat && cut < most_repeats_in_a_piece; ++cut, --repeat) {
        const float share = (from.u - repeat) / (from.u - to.u);
        const Rib seam{from.left + (to.left - from.left) * share,
                       from.right + (to.right - from.right) * share,
                       from.depth + (to.depth - from.depth) * share,
                       blend_colors(from.color, to.color, share), repeat};
        add_quad(from, seam, repeat);
        from = seam;
    }
    add_quad(from, to, repeat);
}

}  // namespace mote::drawing
