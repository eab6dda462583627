#include "runtime/world/state.hpp"

#include <algorithm>

namespace mote::world {
namespace {

std::size_t threads_of(const WorldOptions& options) {
    return options.tasks != nullptr ? std::clamp<std::size_t>(options.tasks->threads(), 1, 256) : 1;
}

}  // namespace

void Ledger::add(int priority, std::size_t gained, std::size_t lost) {
    if (gained == lost) return;
    auto entry = std::ranges::find(entries_, priority, &std::pair<int, std::size_t>::first);
    if (entry == entries_.end()) entry = entries_.insert(entry, {priority, 0});
    entry->second += gained - lost;
    total_ += gained - lost;
    if (entry->second == 0) entries_.erase(entry);
}

void Ledger::clear() {
    entries_.clear();
    total_ = 0;
}

std::size_t Ledger::from_priority(int least) const {
    std::size_t count = 0;
    for (const auto& [priority, living] : entries_) count += priority >= least ? living : 0;
    return count;
}

int Ledger::lowest_priority() const { return std::ranges::min(entries_).first; }

Tally& Content::tally(std::uint64_t effect) {
    const auto known = std::ranges::find(tallies, effect, &Tally::effect);
    return known != tallies.end() ? *known : tallies.emplace_back(Tally{effect});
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
    const std::size_t room =
        max_particles - std::min(ledger.from_priority(playing.priority), max_particles);
    return {room, max_catch_up, content.quality, room};
}

void State::shed_excess() {
    const std::span<const Handle> order = content.roster.order();
    while (ledger.total() > max_particles) {
        const int priority = ledger.lowest_priority();
        for (auto handle = order.rbegin(); handle != order.rend() && ledger.total() > max_particles;
             ++handle) {
            Playing* playing = content.roster.find(*handle);
            if (playing == nullptr || playing->priority != priority) continue;
            ledger.add(priority, 0,
                       playing->instance.evict(ledger.total() - max_particles, workspace()));
        }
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
