// Who is in a ring, and when each dies of old age. So the processor counts them without asking the
// card.
#pragma once

#include <deque>

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

class Ledger {
public:
    Ledger(const EmitterPlan& plan, Allocator memory) : plan_(plan), pages_(memory) {}

    std::size_t size() const { return end_ - first_; }  // the dead among the living included
    std::size_t living() const { return living_; }
    std::size_t bytes() const { return pages_.size() * columns() * machine::block * sizeof(Word); }
    bool is_alive(std::size_t record) const {
        return pages_[(first_ + record) / machine::block].alive[(first_ + record) % machine::block];
    }

    void add(const Particles& from, std::span<const std::uint32_t> lanes);
    // These two add the deaths, if the emitter counts them. An evicted one dies just after `now`.
    void end_lives(const Interval& interval, Array<Death>& deaths);
    void evict(std::size_t count, Flicks now, Array<Death>& deaths);
    // Forgets the dead that no living one comes before, and returns how many.
    std::size_t drop_oldest_dead();

private:
    // A block of the columns that come before the programs'.
    struct Page {
        Array<Word> columns;
        BlockMask alive{};
    };

    std::size_t columns() const { return plan_.layout.first_of_programs; }
    Flicks time_in(const Page& page, std::uint32_t column, std::size_t lane) const;
    Flicks birth_of(const Page& page, std::size_t lane, Flicks now) const;

    const EmitterPlan& plan_;
    std::pmr::deque<Page> pages_;
    std::size_t first_ = 0, end_ = 0;  // counted from the first page's first lane
    std::size_t living_ = 0;
};

}  // namespace mote::simulation
