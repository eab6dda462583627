#include "runtime/simulation/population.hpp"

#include <algorithm>
#include <limits>

namespace mote::simulation {

void Population::open(Flicks now) {
    for (std::uint32_t slot = 0; slot < slots_; ++slot)
        coming_.push_back({now, slot, slot, slots_});
}

void Population::set_limit(double limit, Flicks now) {
    const std::uint32_t before = limit_;
    limit_ = graph::whole_count(limit, slots_);
    if (limit_ <= before) return;
    std::erase_if(waiting_, [&](const Birth& birth) {
        if (birth.index < limit_) coming_.push_back({now + 1, birth.id, birth.index, slots_});
        return birth.index < limit_;
    });
}

void Population::note(const Death& death, Flicks step_length) {
    const std::uint32_t slot = death.id % slots_;
    const bool wraps = death.id > std::numeric_limits<graph::Word>::max() - slots_;
    const Flicks next_step = (death.birth / step_length + 1) * step_length;
    coming_.push_back(
        {std::max(death.time, next_step), wraps ? slot : death.id + slots_, slot, slots_});
}

std::span<const Birth> Population::take(Flicks until) {
    due_.clear();
    std::erase_if(coming_, [&](const Birth& birth) {
        if (birth.time <= until) (birth.index < limit_ ? due_ : waiting_).push_back(birth);
        return birth.time <= until;
    });
    const auto order = [](const Birth& birth) { return std::pair(birth.time, birth.index); };
    if (!std::ranges::is_sorted(due_, {}, order)) std::ranges::sort(due_, {}, order);
    return due_;
}

}  // namespace mote::simulation
