#include "runtime/drawing/flat/band.hpp"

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

class Band {
public:
    Band(const Batch& strips, Arenas& arenas)
        : strips_(strips),
          quads_(strips, arenas),
          texels_(strips.texture->width, strips.texture->height),
          top_(strips.material.mirror_y ? texels_.y : 0) {}

    // It keeps the pieces on both sides of the one that it draws.
    FlatPart flatten() && {
        Piece behind = piece_at(-1);
        Piece own = piece_at(0);
        for (std::size_t i = 0; i < strips_.size; ++i) {
            quads_.begin_item(i);
            const Piece ahead = piece_at(static_cast<std::ptrdiff_t>(i) + 1);
            if (own.is_drawn) draw(behind, own, ahead);
            behind = std::exchange(own, ahead);
        }
        return quads_.finish();
    }

private:
    // A point on the screen.
    struct Knot {
        Projected seen;
        glm::vec2 edge;  // from a blade's middle
        float half_width;
        Color color;
        float u;
    };
    struct Piece {
        bool is_drawn = false;
        bool is_cut = false;  // at the camera's near plane, so it has no joins
        Knot tail{}, head{};
        glm::vec2 normal{0};
    };
    // The band's two edges at a knot.
    struct Rib {
        glm::vec2 left, right;
        float depth;
        Color color;
        float u;
    };

    bool is_blade() const { return strips_.facing == Facing::Direction; }

    // At that share of the way from point i to the next.
    Knot knot_at(std::ptrdiff_t i, float share = 0) const {
        const auto at = [i](auto stream, std::ptrdiff_t later = 0) {
            return stream.data[(i + later) * static_cast<std::ptrdiff_t>(stream.stride)];
        };
        const auto mixed = [&](Stream<float> stream) {
            return share > 0 ? std::lerp(at(stream), at(stream, 1), share) : at(stream);
        };
        const glm::vec3 place(mixed(strips_.x), mixed(strips_.y), mixed(strips_.z));
        Knot knot{quads_.to_screen(place),
                  {},
                  std::fabs(at(strips_.width)),
                  std::bit_cast<Color>(at(strips_.color)),
                  mixed(strips_.along)};
        if (share > 0) {
            knot.half_width = std::lerp(knot.half_width, std::fabs(at(strips_.width, 1)), share);
            knot.color =
                blend_colors(knot.color, std::bit_cast<Color>(at(strips_.color, 1)), share);
        }
        knot.half_width = knot.half_width * knot.seen.scale / 2;
        knot.color = quads_.paint(knot.color);
        if (is_blade()) {
            const auto& [x, y, z] = strips_.direction;
            const Projected edge =
                quads_.to_screen(place + glm::vec3(mixed(x), mixed(y), mixed(z)) / 2.0F);
            knot.edge = edge.is_ahead() ? edge.place - knot.seen.place : glm::vec2(0);
        }
        return knot;
    }

    Piece piece_at(std::ptrdiff_t i) const {
        if (std::signbit(strips_.width.data[i * static_cast<std::ptrdiff_t>(strips_.width.stride)]))
            return {};
        Piece piece{true, false, knot_at(i), knot_at(i + 1)};
        if (const auto cut = quads_.crossing(piece.tail.seen, piece.head.seen)) {
            (piece.tail.seen.is_ahead() ? piece.head : piece.tail) = knot_at(i, *cut);
            piece.is_cut = true;
        }
        const glm::vec2 way = piece.tail.seen.place - piece.head.seen.place;
        const float length = glm::length(way);
        piece.is_drawn =
            piece.tail.seen.is_ahead() && piece.head.seen.is_ahead() && (length > 0 || is_blade());
        if (length > 0) piece.normal = glm::vec2(-way.y, way.x) / length;
        return piece;
    }

    static Rib rib_at(const Knot& knot, glm::vec2 half_across) {
        return {knot.seen.place + half_across, knot.seen.place - half_across, knot.seen.depth,
                knot.color, knot.u};
    }

    static bool turns_sharply(const Piece& own, const Piece& other) {
        return other.is_drawn && glm::dot(own.normal, other.normal) < -0.5F;
    }

    static Rib end_of(const Piece& own, const Knot& knot, const Piece& other) {
        if (!other.is_drawn || turns_sharply(own, other))
            return rib_at(knot, own.normal * knot.half_width);
        return rib_at(knot, (own.normal + other.normal) *
                                (knot.half_width / (1 + glm::dot(own.normal, other.normal))));
    }

    void draw(const Piece& behind, const Piece& own, const Piece& ahead) {
        if (is_blade())
            return add_repeats(rib_at(own.head, own.head.edge), rib_at(own.tail, own.tail.edge));
        const auto joined = [&own](const Piece& other) -> const Piece& {
            static const Piece none;
            return own.is_cut || other.is_cut ? none : other;
        };
        add_repeats(end_of(own, own.head, joined(ahead)), end_of(own, own.tail, joined(behind)));
        if (turns_sharply(own, joined(ahead))) add_fan(own.head, ahead.normal, own.normal);
    }

    // `a` is the nearer to the head.
    void add_quad(const Rib& a, const Rib& b, float repeat) {
        const auto texel = [&](float u) { return std::clamp(u - repeat, 0.0F, 1.0F) * texels_.x; };
        const float from = texel(a.u);
        const float to = texel(b.u);
        const float bottom = texels_.y - top_;
        quads_.add({a.left.x, a.left.y, a.color, from, top_},
                   {a.right.x, a.right.y, a.color, from, bottom},
                   {b.left.x, b.left.y, b.color, to, top_},
                   {b.right.x, b.right.y, b.color, to, bottom}, (a.depth + b.depth) / 2);
    }

    // Fills the outside of a sharp turn. `before` is the normal of the piece on the head's side.
    void add_fan(const Knot& knot, glm::vec2 before, glm::vec2 after) {
        const float outside = before.x * after.y - before.y * after.x > 0 ? -1 : 1;
        const glm::vec2 tip = glm::normalize(glm::vec2(before.y - after.y, after.x - before.x));
        const std::array<glm::vec2, 5> spokes{
            before * outside, glm::normalize(before * outside + tip), tip,
            glm::normalize(after * outside + tip), after * outside};
        const float u = (knot.u - repeat_of(knot.u)) * texels_.x;
        const auto rim = [&](std::size_t spoke) {
            const glm::vec2 place = knot.seen.place + spokes[spoke] * knot.half_width;
            return Vertex{place.x, place.y, knot.color, u, outside > 0 ? top_ : texels_.y - top_};
        };
        const Vertex hub{knot.seen.place.x, knot.seen.place.y, knot.color, u, texels_.y / 2};
        quads_.add(rim(2), rim(3), hub, rim(4), knot.seen.depth);
        quads_.add(rim(0), rim(1), hub, rim(2), knot.seen.depth);
    }

    // A piece is cut wherever the texture repeats, so that no renderer has to wrap it, and it may
    // lie in an atlas.
    void add_repeats(Rib from, const Rib& to) {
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

    const Batch& strips_;
    Quads quads_;
    glm::vec2 texels_;
    float top_;  // the v of the left edge
};

}  // namespace

FlatPart flatten_strips(const Batch& strips, Arenas& arenas) {
    return Band(strips, arenas).flatten();
}

}  // namespace mote::drawing
