#include "runtime/simulation/emission/population.hpp"

#include <algorithm>
#include <utility>

#include "runtime/simulation/emission/spawner.hpp"

namespace mote::simulation {

void Population::open(Flicks now) {
    coming_.clear();
    waiting_.clear();
    coming_.reserve(slots());
    for (std::uint32_t slot = 0; slot < slots(); ++slot) coming_.push_back({now, slot});
}

void Population::set_limit(double limit, Flicks now) {
    const std::uint32_t before = std::exchange(limit_, graph::whole_count(limit, slots()));
    if (limit_ > before) wake(now);
}

void Population::set_quality(float quality, Flicks now) {
    if (quality > std::exchange(quality_, quality)) wake(now);
}

void Population::note(const Death& death, Flicks step_length) {
    const bool wraps = std::uint64_t{death.id} + slots() >= plan_->groups();
    const Flicks next_step = (std::max<Flicks>(death.birth, 0) / step_length + 1) * step_length;
    coming_.push_back(
        {std::max(death.time, next_step), wraps ? death.id % slots() : death.id + slots()});
}

void Population::resume(Flicks now) {
    for (Rebirth& rebirth : coming_) rebirth.time = std::max(rebirth.time, now + 1);
}

void Population::take(Flicks until, Array<Birth>& due) {
    due.clear();
    std::erase_if(coming_, [&](const Rebirth& rebirth) {
        if (rebirth.time > until) return false;
        if (is_in_use(rebirth.id)) {
            due.push_back({rebirth.time, rebirth.id, rebirth.id % slots(), slots()});
        } else {
            waiting_.push_back(rebirth);
        }
        return true;
    });
    const auto order = [](const Birth& birth) { return std::pair(birth.time, birth.index); };
    if (!std::ranges::is_sorted(due, {}, order)) std::ranges::sort(due, {}, order);
}

bool Population::is_in_use(Word id) const {
    const Word slot = id % slots();
    return slot < limit_ && (slot < plan_->graph.spared || survives(slot, quality_));
}

void Population::wake(Flicks now) {
    std::erase_if(waiting_, [&](const Rebirth& rebirth) {
        if (is_in_use(rebirth.id)) coming_.push_back({now + 1, rebirth.id});
        return is_in_use(rebirth.id);
    });
}

}  // namespace mote::simulation
