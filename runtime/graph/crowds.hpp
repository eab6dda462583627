// Particles that feel their neighbours.
#pragma once

#include "runtime/graph/program.hpp"

namespace mote::graph {

// What a `meet` program passes on. Vectors take three places in 2D too.
struct Trait {
    static constexpr std::uint32_t position = 0;
    static constexpr std::uint32_t reach = 3;  // the same for all: a radius, or a liquid's spacing
    static constexpr std::uint32_t common = 4;
    // A liquid's. Its position is that of half a step later.
    static constexpr std::uint32_t velocity = 4, pull = 7;
    static constexpr std::uint32_t mass = 10;  // 0 for one that cannot be moved
    static constexpr std::uint32_t viscosity = 11, cohesion = 12, elasticity = 13;
    static constexpr std::uint32_t of_liquid = 14;
};

// An emitter's part in a crowd. The emitters of one nest that have the same key feel each other.
//
// As a step begins, each member's `land` program finishes the last step, and `meet` gives each
// particle's traits. The runtime works out what the particles do to each other, and leaves that in
// columns, which the step program reads.
struct Crowd {
    enum class Kind : std::uint8_t { Pairs, Liquid };

    Kind kind = Kind::Pairs;
    std::uint32_t key = 0;
    std::uint32_t first_column = 0;
    std::uint32_t traits = Trait::common;
    std::uint32_t sums = 0;   // that `pair` gives
    std::uint32_t bonds = 0;  // that a particle of a liquid can hold
    Program meet{};
    Program pair{};  // for a particle and one within its radius

    // Its columns, of which all but partners are floats.
    std::uint32_t neighbors() const { return first_column; }
    std::uint32_t sum(std::uint32_t which) const { return first_column + 1 + which; }
    // A liquid's, from here on. How much too dense it may be without pressure.
    std::uint32_t excess() const { return first_column + 1; }
    // What is added to its velocity as the step begins, and to its pull all through that.
    std::uint32_t kick() const { return first_column + 2; }
    std::uint32_t pull(std::uint32_t axes) const { return kick() + axes; }
    // The normal of the game's geometry, if it lay on that in the last step.
    std::uint32_t support(std::uint32_t axes) const { return kick() + 2 * axes; }
    // Bits that name a partner, and then a rest length in spacings, which is 0 for none.
    std::uint32_t bond(std::uint32_t axes, std::uint32_t which) const {
        return kick() + 3 * axes + 2 * which;
    }
    std::uint32_t end(std::uint32_t axes) const {
        return kind == Kind::Liquid ? bond(axes, bonds) : sum(sums);
    }
    Type type_of(std::uint32_t column, std::uint32_t axes) const {
        const bool is_partner =
            kind == Kind::Liquid && column >= bond(axes, 0) && (column - bond(axes, 0)) % 2 == 0;
        return is_partner ? Type::Bits : Type::Float;
    }
};

// In spacings: how far from a collider a liquid begins to feel it.
inline constexpr float wall_reach = 1.3F;

}  // namespace mote::graph
