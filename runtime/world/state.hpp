// What is behind a World. Its functions are spread over the files of this folder.
#pragma once

#include <map>
#include <mote/world.hpp>

#include "runtime/memory/pool.hpp"
#include "runtime/world/event_queue.hpp"
#include "runtime/world/parameters.hpp"
#include "runtime/world/priority_index.hpp"

namespace mote::world {

// An effect's statistics that its playing instances do not hold.
struct EffectTotals {
    std::uint64_t effect = 0;
    std::uint64_t dropped_births = 0;
    double dropped_seconds = 0;
    std::size_t batches = 0;

    bool has_history() const { return dropped_births > 0 || dropped_seconds > 0; }

    template <class Archive>
    void transfer(Archive& archive) {
        archive(effect, dropped_births, dropped_seconds);
    }
};

// All that a snapshot holds.
struct Content {
    Content(simulation::GameUnits units, Allocator memory)
        : instances(units, memory),
          shared(memory),
          events(memory),
          groups(memory),
          totals(memory) {}

    InstanceTable instances;
    SharedParameters shared;
    EventQueue events;
    std::pmr::map<Group, Tempo> groups;
    Array<EffectTotals> totals;
    float quality = 1;
    Light light;
    std::uint64_t next_seed = std::uint64_t{1} << 63;  // clear of the seeds that games give

    EffectTotals& totals_of(std::uint64_t effect);
    // The instance, which has become another effect, reads what an earlier version wrote.
    void take_over(simulation::Instance& instance, memory::Reader& reader,
                   const simulation::Edit& edit, simulation::UpdateContext& update) const;
};

struct State {
    explicit State(const WorldOptions& options);

    graph::Flicks max_catch_up;
    std::size_t max_particles;
    simulation::GameUnits units;
    std::shared_ptr<Simulator> simulator;
    Status simulator_status;
    memory::Pool pool;
    Array<simulation::Workspace> workspaces;  // one for each thread
    Content content{units, &pool};
    PriorityIndex priorities{&pool};

    simulation::Workspace& workspace() { return workspaces.front(); }
    simulation::ParticleBudget budget_for(const Playing& playing) const;

    bool uses_gpu(const Playing& playing) {
        return workspace().gives_gpu(playing.instance.plan()->asks_for_gpu);
    }
    // Before anything that may call the simulator. If that has failed, it goes on without.
    void check_simulator();
    // What the card has lost is replayed.
    void leave_gpu();

    // Calls `act(instance, means)`, and then takes its events and keeps the world within its
    // budget.
    template <class Act>
    void play(Playing& playing, Act act) {
        if (uses_gpu(playing)) check_simulator();
        const system::FloatMode mode;
        const LiveCount before = playing.instance.live_count();
        simulation::UpdateContext update{workspace(), budget_for(playing)};
        act(playing.instance, update);
        priorities.change(playing.priority, before, playing.instance.live_count());
        content.events.take_messages(playing);
        if (priorities.total().all > max_particles) shed_excess();
        assert(priorities.total().all <= max_particles + simulation::ParticleBudget::reserve);
    }

    // Plays the time that it has slept through.
    void catch_up(Playing& playing);
    // Before anything that changes it.
    void disturb(Playing& playing) {
        if (playing.sight.owed() > 0) catch_up(playing);
        playing.sight.disturb();
    }
    // Every instance of `old` plays on as `replacement`.
    void reload(const simulation::EffectPlan& old, const SharedPlan& replacement);
    void reload(Playing& playing, const SharedPlan& replacement, const simulation::Edit& edit);
    void shed_excess();
    // Until at most that many particles are left, or none of that kind.
    void shed(std::size_t LiveCount::*kind, std::size_t most);
    // The priority index is left to the caller.
    void retire(Playing& playing);

    // Calls `use(the instance)` unless the handle is stale.
    template <class Use>
    Status with(Handle handle, Use use) {
        Playing* playing = content.instances.find(handle);
        // Short enough that a game's routine use of a stale handle allocates nothing.
        if (playing == nullptr) return Error{ErrorCode::StaleHandle, "stale handle"};
        disturb(*playing);
        if constexpr (std::is_void_v<decltype(use(*playing))>) {
            use(*playing);
            return {};
        } else {
            return use(*playing);
        }
    }
};

bool is_sound(const Light& light);

inline Error moved_from() { return {ErrorCode::InvalidArgument, "the effect has been moved from"}; }

}  // namespace mote::world
