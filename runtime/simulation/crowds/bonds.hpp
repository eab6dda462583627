// Springs between the particles of a liquid, which form where they touch. With rest lengths that
// yield at once it flows as honey does, and with ones that never do it is a gel.
#pragma once

#include "runtime/simulation/crowds/gathering.hpp"

namespace mote::simulation {

// For one step, in a liquid's own units. They are kept in the columns of one of their ends.
class Bonds {
public:
    // Breaks those that are too long, lets the rest yield, and adds new ones.
    Bonds(const Gathering& gathering, const NeighborGrid& grid, const machine::LiquidLanes& lanes,
          float spacing, Allocator memory);

    // Adds their pull to the pushes.
    void push() const;

private:
    struct Bond {
        std::uint32_t own, other;  // lanes of the grid
        float rest, stiffness;
    };
    // A particle's columns.
    class Slots;

    Slots slots_of(std::uint32_t lane) const;
    void renew(std::uint32_t lane, std::span<const std::uint32_t> by_name);
    void add_nearest(std::uint32_t lane);
    float strength_of(std::uint32_t lane) const;
    float distance(std::uint32_t a, std::uint32_t b) const;

    const Gathering& gathering_;
    const NeighborGrid& grid_;
    const machine::LiquidLanes& lanes_;
    float spacing_;
    Array<Word> names_;  // by lane
    Array<Bond> bonds_;
};

}  // namespace mote::simulation
