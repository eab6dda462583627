// What is behind a World. Its functions are spread over the files of this folder.
#pragma once

#include <map>
#include <mote/world.hpp>

#include "runtime/memory/pool.hpp"
#include "runtime/world/event_queue.hpp"
#include "runtime/world/ledger.hpp"
#include "runtime/world/parameters.hpp"

namespace mote::world {

// What an effect's instances have left behind.
struct Tally {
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
    explicit Content(Allocator memory)
        : roster(memory), shared(memory), events(memory), groups(memory), tallies(memory) {}

    Roster roster;
    SharedParameters shared;
    EventQueue events;
    std::pmr::map<Group, Tempo> groups;
    Array<Tally> tallies;
    float quality = 1;
    std::uint64_t next_seed = std::uint64_t{1} << 63;  // clear of the seeds that games give

    Tally& tally(std::uint64_t effect);
    // The instance, which has become another effect, reads what an earlier version wrote.
    void take_over(simulation::Instance& instance, memory::Reader& reader,
                   const simulation::Edit& edit, simulation::Means& means) const;
};

struct State {
    explicit State(const WorldOptions& options);

    graph::Flicks max_catch_up;
    std::size_t max_particles;
    memory::Pool pool;
    Array<simulation::Workspace> workspaces{&pool};  // one for each thread
    Content content{&pool};
    Ledger ledger{&pool};

    simulation::Workspace& workspace() { return workspaces.front(); }
    simulation::Budget budget_for(const Playing& playing) const;

    // Calls `act(instance, means)`, and then takes its events and keeps the world within its
    // budget.
    template <class Act>
    void play(Playing& playing, Act act) {
        const machine::FloatMode mode;
        const Headcount before = playing.instance.headcount();
        simulation::Means means{workspace(), budget_for(playing)};
        act(playing.instance, means);
        ledger.change(playing.priority, before, playing.instance.headcount());
        content.events.take_messages(playing);
        if (ledger.total().all > max_particles) shed_excess();
    }

    // Every instance of `old` plays on as `replacement`.
    void reload(const simulation::EffectPlan& old, const SharedPlan& replacement);
    void shed_excess();
    // Until at most that many particles are left, or none of that kind.
    void shed(std::size_t Headcount::*kind, std::size_t most);
    // The ledger is left to the caller.
    void retire(Playing& playing);

    // Calls `use(the instance)` unless the handle is stale.
    template <class Use>
    Status with(Handle handle, Use use) {
        Playing* playing = content.roster.find(handle);
        // Short enough that a game's routine use of a stale handle allocates nothing.
        if (playing == nullptr) return Error{ErrorCode::StaleHandle, "stale handle"};
        if constexpr (std::is_void_v<decltype(use(*playing))>) {
            use(*playing);
            return {};
        } else {
            return use(*playing);
        }
    }
};

inline Error moved_from() { return {ErrorCode::InvalidArgument, "the effect has been moved from"}; }

}  // namespace mote::world
