#include "runtime/world/state.hpp"

#include <algorithm>

namespace mote::world {
namespace {

std::size_t threads_of(const WorldOptions& options) {
    return options.tasks != nullptr ? std::clamp<std::size_t>(options.tasks->threads(), 1, 256) : 1;
}

}  // namespace

Tally& Content::tally(std::uint64_t effect) {
    const auto known = std::ranges::find(tallies, effect, &Tally::effect);
    return known != tallies.end() ? *known : tallies.emplace_back(Tally{effect});
}

void Content::take_over(simulation::Instance& instance, memory::Reader& reader,
                        const simulation::Edit& edit, simulation::Means& means) const {
    instance.take_over_parameters(reader, edit);
    shared.apply(instance);
    instance.take_over_emitters(reader, edit, means);
}

State::State(const WorldOptions& options)
    : max_catch_up(graph::to_flicks(options.max_catch_up)),
      max_particles(std::min<std::size_t>(options.max_particles, INT32_MAX)),
      pool(options.memory, options.tasks != nullptr) {
    const std::size_t threads = threads_of(options);
    workspaces.reserve(threads);
    for (std::size_t i = 0; i < threads; ++i)
        workspaces.emplace_back(&pool).profiler = options.profiler;
    workspace().collisions = options.collisions;
    if (threads == 1) return;
    workspace().tasks = options.tasks;
    workspace().crew = workspaces;
}

simulation::Budget State::budget_for(const Playing& playing) const {
    const auto room = static_cast<std::int64_t>(max_particles) -
                      static_cast<std::int64_t>(ledger.from_priority(playing.priority));
    return {room, max_catch_up, content.quality, room};
}

void State::reload(const simulation::EffectPlan& old, const SharedPlan& replacement) {
    const simulation::Edit edit(old.outline, *replacement);
    std::vector<std::byte> bytes;
    content.roster.for_each([&](Playing& playing) {
        if (playing.instance.plan()->id != old.id) return;
        play(playing, [&](simulation::Instance& instance, simulation::Means& means) {
            bytes.clear();
            memory::Writer writer(bytes);
            instance.transfer_content(writer);
            means.budget.give_back(instance.living());
            instance.become(replacement);
            memory::Reader reader(bytes);
            content.take_over(instance, reader, edit, means);
        });
    });
}

void State::shed_excess() {
    shed(&Headcount::expendable, max_particles);
    shed(&Headcount::all, max_particles + simulation::Budget::reserve);
}

void State::shed(std::size_t Headcount::*kind, std::size_t most) {
    while (ledger.total().all > most && ledger.total().*kind > 0) {
        ledger.for_lowest(kind, [&](Handle handle) {
            if (Playing* playing = content.roster.find(handle)) {
                const Headcount before = playing->instance.headcount();
                playing->instance.evict(ledger.total().all - most, kind, workspace());
                ledger.change(playing->priority, before, playing->instance.headcount());
            }
            return ledger.total().all > most;
        });
    }
}

void State::retire(Playing& playing) {
    const simulation::Instance& instance = playing.instance;
    if (const std::uint64_t births = instance.dropped_births();
        births > 0 || instance.dropped_seconds() > 0) {
        Tally& tally = content.tally(instance.plan()->id);
        tally.dropped_births += births;
        tally.dropped_seconds += instance.dropped_seconds();
    }
    content.events.add_finished(playing);
    content.roster.remove(playing.handle);
}

}  // namespace mote::world
