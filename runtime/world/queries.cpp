// Asking a world, which changes nothing that it plays.
#include "runtime/drawing/list_storage.hpp"
#include "runtime/drawing/tint.hpp"
#include "runtime/simulation/instance/inspect.hpp"
#include "runtime/world/state.hpp"

namespace mote {
namespace {

using world::Playing;

void add_storage(const simulation::Emitter& emitter, Statistics& sum) {
    sum.particle_bytes +=
        emitter.particles().bytes() + (emitter.gpu() != nullptr ? emitter.gpu()->bytes() : 0);
    sum.gpu_particles += emitter.state().on_gpu;
}

// Of one effect, or of all.
Statistics sum_up(world::Content& content, std::optional<std::uint64_t> effect) {
    Statistics sum;
    for (const world::EffectTotals& own : content.totals) {
        if (effect.value_or(own.effect) != own.effect) continue;
        sum.dropped_births += own.dropped_births;
        sum.dropped_seconds += own.dropped_seconds;
        sum.batches += own.batches;
    }
    content.instances.for_each([&](const Playing& playing) {
        const simulation::Instance& instance = playing.instance;
        if (effect && *effect != instance.plan()->id) return;
        ++sum.instances;
        sum.particles += instance.living();
        sum.dropped_births += instance.dropped_births();
        sum.dropped_seconds += instance.dropped_seconds();
        instance.for_each_play([&sum](const simulation::Instance& play) {
            for (const simulation::Emitter& emitter : play.emitters()) add_storage(emitter, sum);
        });
    });
    return sum;
}

// Null for a stale handle.
const Playing* up_to_date(world::State& state, Handle handle) {
    state.check_simulator();
    Playing* playing = state.content.instances.find(handle);
    if (playing != nullptr) state.catch_up(*playing);
    return playing;
}

}  // namespace

std::span<const Event> World::events() const { return state_->content.events.published(); }

void World::collect(DrawList& list) const { collect(list, {}); }

void World::collect(DrawList& list, const CollectOptions& options) const {
    const system::FloatMode mode;
    state_->check_simulator();
    drawing::ListStorage& storage = list.storage();
    world::Content& content = state_->content;
    storage.clear();
    storage.collector.look(options, content.light, state_->units.scale());
    const drawing::View& view = storage.collector.view();
    content.instances.for_each([&](Playing& playing) {
        if (!playing.visible) return;
        if (playing.sight.may_sleep() && playing.sight.stays_asleep(view, playing.instance)) return;
        if (playing.sight.owed() > 0) state_->catch_up(playing);
        if (playing.sight.may_be_seen(view, playing.instance, state_->workspace()))
            storage.collector.add(playing.instance, playing.layer, playing.tint);
    });
    storage.batches = storage.collector.finish(state_->workspace());
    if (options.form == DrawForm::Flat)
        storage.batches = storage.flattener.flatten(storage.batches);

    for (world::EffectTotals& own : content.totals) own.batches = 0;
    for (const Batch& batch : storage.batches) ++content.totals_of(batch.effect).batches;
    std::erase_if(content.totals, [](const world::EffectTotals& own) {
        return own.batches == 0 && !own.has_history();
    });
}

std::size_t World::particle_count() const { return state_->priorities.total().all; }

Statistics World::statistics() const { return sum_up(state_->content, std::nullopt); }

Statistics World::statistics(const Effect& effect) const {
    return effect.plan_ ? sum_up(state_->content, effect.id()) : Statistics();
}

Statistics World::statistics(Handle instance, std::size_t emitter) const {
    const Playing* playing = state_->content.instances.find(instance);
    if (playing == nullptr || emitter >= playing->instance.emitters().size()) return {};
    Statistics sum{.instances = 1, .dropped_seconds = playing->instance.dropped_seconds()};
    const simulation::EmitterPlan& plan = playing->instance.plan()->emitters[emitter];
    playing->instance.for_each_play([&](const simulation::Instance& play) {
        if (plan.place >= play.emitters().size() || &play.emitters()[plan.place].plan() != &plan)
            return;
        const simulation::Emitter& own = play.emitters()[plan.place];
        sum.particles += own.state().living();
        sum.dropped_births += own.state().dropped;
        sum.bursts += own.emission().rounds();
        add_storage(own, sum);
    });
    return sum;
}

std::optional<double> World::time(Handle instance) const {
    const Playing* playing = state_->content.instances.find(instance);
    return playing != nullptr
               ? std::optional(graph::to_seconds(playing->instance.time() + playing->sight.owed()))
               : std::nullopt;
}

std::optional<Box> World::bounds(Handle instance) const {
    const system::FloatMode mode;
    const Playing* playing = up_to_date(*state_, instance);
    return playing != nullptr ? find_bounds(playing->instance, state_->workspace()) : std::nullopt;
}

std::vector<Particle> World::particles(Handle instance) const {
    const system::FloatMode mode;
    const Playing* playing = up_to_date(*state_, instance);
    if (playing == nullptr) return {};
    std::vector<Particle> all = inspect(playing->instance, state_->workspace());
    for (Particle& particle : all) particle.color = drawing::tinted(particle.color, playing->tint);
    return all;
}

}  // namespace mote
