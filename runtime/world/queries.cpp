// Asking a world, which changes nothing that it plays.
#include "runtime/drawing/collector.hpp"
#include "runtime/simulation/bounds.hpp"
#include "runtime/simulation/inspect.hpp"
#include "runtime/world/state.hpp"

namespace mote {
namespace {

using world::Playing;

// Of one effect, or of all.
Statistics sum_up(world::Content& content, std::optional<std::uint64_t> effect) {
    Statistics sum;
    for (const world::Tally& tally : content.tallies) {
        if (effect.value_or(tally.effect) != tally.effect) continue;
        sum.dropped_births += tally.dropped_births;
        sum.dropped_seconds += tally.dropped_seconds;
        sum.batches += tally.batches;
    }
    content.roster.for_each([&](const Playing& playing) {
        const simulation::Instance& instance = playing.instance;
        if (effect && *effect != instance.plan()->id) return;
        ++sum.instances;
        sum.particles += instance.living();
        sum.dropped_births += instance.dropped_births();
        sum.dropped_seconds += instance.dropped_seconds();
        for (const simulation::Emitter& emitter : instance.emitters())
            sum.particle_bytes += emitter.particles().bytes();
    });
    return sum;
}

}  // namespace

std::span<const Event> World::events() const { return state_->content.events.published(); }

void World::collect(DrawList& list) const { collect(list, {}); }

void World::collect(DrawList& list, const CollectOptions& options) const {
    const machine::FloatMode mode;
    if (!list.collector_) list.collector_ = std::make_unique<drawing::Collector>();
    drawing::Collector& collector = *list.collector_;
    world::Content& content = state_->content;
    collector.begin();
    content.roster.for_each(
        [&collector](const Playing& playing) { collector.add(playing.instance, playing.layer); });
    collector.finish(options, state_->workspace());

    for (world::Tally& tally : content.tallies) tally.batches = 0;
    for (const Batch& batch : collector.batches()) ++content.tally(batch.effect).batches;
    std::erase_if(content.tallies, [](const world::Tally& tally) {
        return tally.batches == 0 && !tally.has_history();
    });
}

std::size_t World::particle_count() const { return state_->ledger.total().all; }

Statistics World::statistics() const { return sum_up(state_->content, std::nullopt); }

Statistics World::statistics(const Effect& effect) const {
    return effect.plan_ ? sum_up(state_->content, effect.id()) : Statistics();
}

Statistics World::statistics(Handle instance, std::size_t emitter) const {
    const Playing* playing = state_->content.roster.find(instance);
    if (playing == nullptr || emitter >= playing->instance.emitters().size()) return {};
    const simulation::Flock& flock = playing->instance.emitters()[emitter].flock();
    return {1, flock.particles.living(), flock.particles.bytes(), flock.dropped,
            playing->instance.dropped_seconds()};
}

std::optional<double> World::time(Handle instance) const {
    const Playing* playing = state_->content.roster.find(instance);
    return playing != nullptr ? std::optional(graph::to_seconds(playing->instance.time()))
                              : std::nullopt;
}

std::optional<Box> World::bounds(Handle instance) const {
    const machine::FloatMode mode;
    const Playing* playing = state_->content.roster.find(instance);
    return playing != nullptr ? find_bounds(playing->instance, state_->workspace()) : std::nullopt;
}

std::vector<Particle> World::particles(Handle instance) const {
    const machine::FloatMode mode;
    const Playing* playing = state_->content.roster.find(instance);
    return playing != nullptr ? inspect(playing->instance, state_->workspace())
                              : std::vector<Particle>();
}

}  // namespace mote
