// The children of events that have a Delay, until they are due.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

class WaitingChildren {
public:
    static constexpr std::size_t most = 1'000'000;  // events

    explicit WaitingChildren(Allocator memory) : bursts_(memory), values_(memory) {}

    bool empty() const { return bursts_.empty(); }
    void clear() {
        bursts_.clear();
        values_.clear();
    }
    // Takes those of `own` that come after the interval, and adds those that now fall in it.
    void exchange(const Interval& interval, Array<ChildBurst>& own);

    template <class Archive>
    void transfer(Archive& archive, Flicks now) {
        archive(bursts_, width_, values_);
        archive.require(width_ <= graph::Inherited::count &&
                        values_.size() == bursts_.size() * width_);
        for (const ChildBurst& burst : bursts_)
            archive.require(burst.time > now &&
                            burst.time <= graph::forever + graph::longest_delay);
    }

private:
    Array<ChildBurst> bursts_;
    std::uint32_t width_ = 0;  // an edit may have changed how many values the child reads
    Array<float> values_;      // that many for each
};

}  // namespace mote::simulation
