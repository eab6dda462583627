#include "runtime/world/instance_table.hpp"

#include <algorithm>
#include <utility>

namespace mote::world {

Playing& InstanceTable::add(SharedPlan plan, const SpawnOptions& options, std::uint64_t seed) {
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t slot = free_.back();
    free_.pop_back();
    Playing& playing = slots_[slot].playing.emplace(std::move(plan), options, seed, units_,
                                                    slots_.get_allocator());
    playing.handle = order_.emplace_back(Handle{slot, slots_[slot].generation});
    return playing;
}

void InstanceTable::remove(Handle handle) {
    Slot& slot = slots_[handle.slot];
    slot.playing.reset();
    // A slot whose generations have run out is retired, so that no old handle comes back to life.
    if (++slot.generation != 0) free_.push_back(handle.slot);
    has_stale_ = true;
}

void InstanceTable::forget_stale() {
    if (!std::exchange(has_stale_, false)) return;
    std::erase_if(order_, [this](Handle handle) { return find(handle) == nullptr; });
}

bool InstanceTable::has_sound_free_list() const {
    Array<std::uint32_t> sorted(free_, free_.get_allocator());
    std::ranges::sort(sorted);
    const auto is_vacant = [this](std::uint32_t slot) {
        return slot < slots_.size() && !slots_[slot].playing && slots_[slot].generation != 0;
    };
    return std::ranges::all_of(sorted, is_vacant) &&
           std::ranges::adjacent_find(sorted) == sorted.end();
}

}  // namespace mote::world
