#include "runtime/simulation/roster.hpp"

namespace mote::simulation {

Handle Roster::add(Instance instance) {
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t slot = free_.back();
    free_.pop_back();
    slots_[slot].instance = std::move(instance);
    return order_.emplace_back(Handle{slot, slots_[slot].generation});
}

Instance* Roster::find(Handle handle) {
    if (handle.slot >= slots_.size()) return nullptr;
    Slot& slot = slots_[handle.slot];
    return slot.generation == handle.generation && slot.instance ? &*slot.instance : nullptr;
}

void Roster::remove(Handle handle) {
    Slot& slot = slots_[handle.slot];
    slot.instance.reset();
    // A slot whose generations have run out is retired, so that no old handle comes back to life.
    if (++slot.generation != 0) free_.push_back(handle.slot);
}

void Roster::remove_finished() {
    std::erase_if(order_, [this](Handle handle) {
        const Instance* instance = find(handle);
        if (instance != nullptr && instance->finished()) remove(handle);
        return find(handle) == nullptr;
    });
}

}  // namespace mote::simulation
