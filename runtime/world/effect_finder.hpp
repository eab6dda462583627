// Chooses the effect that stands for each one that a snapshot names.
#pragma once

#include <map>
#include <mote/restore.hpp>

#include "runtime/world/instance_table.hpp"

namespace mote::world {

class EffectFinder {
public:
    explicit EffectFinder(Allocator memory)
        : given_(memory), playing_(memory), substitutes_(memory) {}

    void add_given(const SharedPlan& plan) { given_.emplace(plan->id, plan); }
    void add_playing(const SharedPlan& plan) { playing_.try_emplace(plan->id, plan); }
    void add_substitute(std::uint64_t saved_id, const SharedPlan& plan) {
        substitutes_.emplace(saved_id, plan);
    }

    // Null if there is none.
    SharedPlan find_identical(std::uint64_t id) const;
    // Its substitute; else the identical one; else the one with that key, among those given before
    // those playing.
    Result<SharedPlan> find(std::uint64_t id, std::string_view key) const;

private:
    using ById = std::pmr::map<std::uint64_t, SharedPlan>;

    ById given_, playing_, substitutes_;
};

}  // namespace mote::world
