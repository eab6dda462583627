// A world's instances, in the order of their spawning, behind handles.
#pragma once

#include "runtime/simulation/instance.hpp"

namespace mote::simulation {

class Roster {
public:
    Handle add(Instance instance);
    // Null for a stale handle.
    Instance* find(Handle handle);
    void remove(Handle handle);
    void remove_finished();

    template <class Visit>
    void for_each(Visit visit) {
        for (const Handle handle : order_) {
            if (Instance* instance = find(handle)) visit(*instance);
        }
    }

private:
    struct Slot {
        std::optional<Instance> instance;
        std::uint32_t generation = 1;  // never 0, which is a default handle's
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
    std::vector<Handle> order_;  // stale ones stay until remove_finished
};

}  // namespace mote::simulation
