// Fills the columns of newborns: at once, or later and for many instances together.
#pragma once

#include "runtime/simulation/programs/shared_block.hpp"

namespace mote::simulation {

// For these two, `columns` is the first newborn's lane of the first column.
void store_ids_and_times(const Layout& layout, std::span<const Birth> births, Word* columns,
                         std::size_t pitch);
void store_life_spans(const EmitterPlan& plan, const Execution& spawned, std::size_t count,
                      Word* columns, std::size_t pitch);

// For a plan with `shared_births`. Nothing may touch the emitters until it has delivered.
class SharedBirths {
public:
    static constexpr std::size_t worth_sharing = 32;  // births of one instance, at most

    SharedBirths(const EmitterPlan& plan, Workspace& workspace);

    // They are alive already, in the lanes from `first` on.
    void add(const Interval& interval, std::span<const Birth> births, std::size_t first);
    void deliver();

private:
    const EmitterPlan& plan_;
    SharedBlock block_;
    Array<Birth> births_;
    Array<Word*> destinations_;  // for each member, as `columns` above
};

}  // namespace mote::simulation
