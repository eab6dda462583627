// How a snapshot finds its effects.
#pragma once

#include <mote/effect.hpp>

namespace mote {

// An effect that a snapshot needs.
struct SavedEffect {
    std::uint64_t id = 0;
    std::string key;  // empty in a snapshot of Mote 0.1
    std::size_t instances = 0;
};

// Says which effect stands for one that was saved, whatever their keys.
struct Substitute {
    std::uint64_t saved_id = 0;
    Effect effect;
};

struct RestoreOptions {
    std::span<const Substitute> substitutes{};
    // Instances whose effect is missing or ambiguous finish, and the rest are restored.
    bool skip_missing = false;
};

}  // namespace mote
