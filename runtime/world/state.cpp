#include "runtime/world/state.hpp"

#include <algorithm>
#include <glm/vector_relational.hpp>

namespace mote::world {
namespace {

std::size_t threads_of(const WorldOptions& options) {
    return options.tasks != nullptr ? std::clamp<std::size_t>(options.tasks->threads(), 1, 256) : 1;
}

}  // namespace

bool is_sound(const Light& light) {
    const auto is_within = [](glm::vec3 v, float least) {
        return glm::all(glm::greaterThanEqual(v, glm::vec3(least))) &&
               glm::all(glm::lessThan(v, glm::vec3(1e18F)));
    };
    const glm::vec3 way = light.direction.value_or(glm::vec3(1));
    return is_within(light.color, 0) && is_within(light.ambient, 0) && is_within(way, -1e18F) &&
           way != glm::vec3(0);
}

EffectTotals& Content::totals_of(std::uint64_t effect) {
    const auto known = std::ranges::find(totals, effect, &EffectTotals::effect);
    return known != totals.end() ? *known : totals.emplace_back(EffectTotals{effect});
}

void Content::take_over(simulation::Instance& instance, memory::Reader& reader,
                        const simulation::Edit& edit, simulation::UpdateContext& update) const {
    instance.take_over_parameters(reader, edit);
    shared.apply(instance);
    instance.take_over_emitters(reader, edit, update);
}

State::State(const WorldOptions& options)
    : max_catch_up(graph::to_flicks(options.max_catch_up)),
      max_particles(std::min<std::size_t>(options.max_particles, INT32_MAX)),
      units{options.units_per_pixel >= 1e-9 && options.units_per_pixel <= 1e9
                ? options.units_per_pixel
                : 1,
            options.y_up},
      pool(options.memory,
           options.tasks != nullptr ? memory::Pool::Use::Shared : memory::Pool::Use::OneThread),
      workspaces(threads_of(options), &pool) {
    for (simulation::Workspace& each : workspaces) each.profiler = options.profiler;
    workspace().collisions = options.collisions;
    if (workspaces.size() == 1) return;
    workspace().tasks = options.tasks;
    workspace().of_all_threads = workspaces;
}

simulation::ParticleBudget State::budget_for(const Playing& playing) const {
    const auto room = static_cast<std::int64_t>(max_particles) -
                      static_cast<std::int64_t>(priorities.from_priority(playing.priority));
    return {room, max_catch_up, content.quality, room};
}

void State::catch_up(Playing& playing) {
    if (playing.sight.owed() == 0) return;
    play(playing, [&](simulation::Instance& instance, simulation::UpdateContext& update) {
        instance.advance(playing.sight.take_owed(), update);
    });
    playing.sight.note_played(playing.instance, workspace());
}

void State::reload(const simulation::EffectPlan& old, const SharedPlan& replacement) {
    const simulation::Edit edit(old.outline, *replacement);
    content.instances.for_each([&](Playing& playing) {
        if (playing.instance.plan()->id == old.id) reload(playing, replacement, edit);
    });
}

void State::reload(Playing& playing, const SharedPlan& replacement, const simulation::Edit& edit) {
    if (workspace().gives_gpu(replacement->asks_for_gpu)) check_simulator();
    disturb(playing);
    playing.sight.forget_effect();
    play(playing, [&](simulation::Instance& instance, simulation::UpdateContext& update) {
        std::vector<std::byte> bytes;
        memory::Writer writer(bytes);
        instance.transfer_content(writer);
        update.budget.give_back(instance.living());
        instance.replace_plan(replacement);
        memory::Reader reader(bytes);
        content.take_over(instance, reader, edit, update);
    });
}

void State::shed_excess() {
    shed(&LiveCount::expendable, max_particles);
    shed(&LiveCount::all, max_particles + simulation::ParticleBudget::reserve);
}

void State::shed(std::size_t LiveCount::*kind, std::size_t most) {
    while (priorities.total().all > most && priorities.total().*kind > 0) {
        priorities.for_lowest(kind, [&](Handle handle) {
            if (Playing* playing = content.instances.find(handle)) {
                const LiveCount before = playing->instance.live_count();
                playing->instance.evict(priorities.total().all - most, kind, workspace());
                priorities.change(playing->priority, before, playing->instance.live_count());
            }
            return priorities.total().all > most;
        });
    }
}

void State::retire(Playing& playing) {
    const simulation::Instance& instance = playing.instance;
    if (const std::uint64_t births = instance.dropped_births();
        births > 0 || instance.dropped_seconds() > 0) {
        EffectTotals& own = content.totals_of(instance.plan()->id);
        own.dropped_births += births;
        own.dropped_seconds += instance.dropped_seconds();
    }
    content.events.add_finished(playing);
    content.instances.remove(playing.handle);
}

}  // namespace mote::world
