#include <algorithm>
#include <mote/world.hpp>

#include "runtime/drawing/collector.hpp"
#include "runtime/machine/float_mode.hpp"
#include "runtime/simulation/inspect.hpp"
#include "runtime/simulation/parameters.hpp"
#include "runtime/simulation/roster.hpp"

namespace mote {
namespace {

using machine::FloatMode;
using simulation::Instance;

bool is_finite(glm::vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

// Short enough that a game's routine use of a stale handle allocates nothing.
Error stale_handle() { return {ErrorCode::StaleHandle, "stale handle"}; }

Error not_finite() {
    return {ErrorCode::InvalidArgument, "a position, angle, scale or velocity is not finite"};
}

}  // namespace

struct World::State {
    graph::Flicks max_catch_up = 0;
    std::size_t max_particles = 0;
    simulation::Budget budget;
    simulation::Roster roster;
    simulation::WorldParameters shared;
    simulation::Workspace workspace;
    std::uint64_t next_seed = std::uint64_t{1} << 63;  // clear of the seeds that games give

    void share(std::string_view name, const Value& value) {
        shared.set(name, value);
        roster.for_each([this](Instance& instance) { shared.apply(instance); });
    }

    Status set(Instance& instance, std::string_view name, const Value& value) {
        const graph::Effect& effect = instance.plan()->graph;
        const Result<std::size_t> parameter = simulation::find_parameter(effect, name, value);
        if (!parameter) return parameter.error();
        instance.set(*parameter, value);
        if (effect.parameters[*parameter].scope == ParameterScope::World) share(name, value);
        return {};
    }
};

World::World(const WorldOptions& options) : state_(std::make_unique<State>()) {
    state_->max_catch_up = graph::to_flicks(options.max_catch_up);
    state_->max_particles = state_->budget.room = options.max_particles;
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Handle World::spawn(const Effect& effect, const SpawnOptions& options) {
    const FloatMode mode;
    if (!check(effect, options)) return {};
    State& state = *state_;
    Instance instance(effect.plan_, options, options.seed ? *options.seed : state.next_seed++);
    state.shared.apply(instance);
    for (const ParameterValue& given : options.parameters)
        state.set(instance, given.name, given.value);
    instance.settle(state.workspace, state.budget);
    instance.advance(effect.plan_->graph.prewarm, state.max_catch_up, state.workspace,
                     state.budget);
    return state.roster.add(std::move(instance));
}

Status World::check(const Effect& effect, const SpawnOptions& options) {
    if (!effect.plan_) return Error{ErrorCode::InvalidArgument, "the effect has been moved from"};
    if (!is_finite(options.position) || !std::isfinite(options.angle) ||
        !is_finite(options.scale) || !is_finite(options.velocity))
        return not_finite();
    for (const ParameterValue& given : options.parameters) {
        const auto parameter =
            simulation::find_parameter(effect.plan_->graph, given.name, given.value);
        if (!parameter) return parameter.error();
    }
    return {};
}

bool World::alive(Handle instance) const { return state_->roster.find(instance) != nullptr; }

Status World::stop(Handle instance) {
    Instance* found = state_->roster.find(instance);
    if (found == nullptr) return stale_handle();
    found->stop();
    return {};
}

Status World::kill(Handle instance) {
    const Instance* found = state_->roster.find(instance);
    if (found == nullptr) return stale_handle();
    state_->budget.room += found->living();
    state_->roster.remove(instance);
    return {};
}

Status World::move(Handle instance, glm::vec3 position, const MoveOptions& options) {
    const FloatMode mode;
    Instance* found = state_->roster.find(instance);
    if (found == nullptr) return stale_handle();
    if (!is_finite(position) || !std::isfinite(options.angle.value_or(0)) ||
        !is_finite(options.velocity.value_or(position))) {
        return not_finite();
    }
    found->motion().aim(position, options.angle, options.velocity);
    return {};
}

Status World::teleport(Handle instance, glm::vec3 position) {
    const FloatMode mode;
    Instance* found = state_->roster.find(instance);
    if (found == nullptr) return stale_handle();
    if (!is_finite(position)) return not_finite();
    found->motion().jump(position);
    return {};
}

Status World::set(Handle instance, std::string_view parameter, Value value) {
    const FloatMode mode;
    Instance* found = state_->roster.find(instance);
    return found != nullptr ? state_->set(*found, parameter, value) : stale_handle();
}

Status World::set(std::string_view parameter, Value value) {
    const FloatMode mode;
    Status status = simulation::check_finite(parameter, value);
    if (status) state_->share(parameter, value);
    return status;
}

Status World::trigger(Handle instance, std::string_view name) {
    const FloatMode mode;
    Instance* found = state_->roster.find(instance);
    if (found == nullptr) return stale_handle();
    const std::vector<std::string>& triggers = found->plan()->graph.triggers;
    const auto trigger = std::ranges::find(triggers, name);
    if (trigger == triggers.end()) {
        return Error{ErrorCode::UnknownName,
                     "the effect has no trigger '" + std::string(name) + "'"};
    }
    found->trigger(static_cast<std::uint32_t>(trigger - triggers.begin()), state_->workspace,
                   state_->budget);
    return {};
}

Status World::update(double seconds) {
    const FloatMode mode;
    if (!std::isfinite(seconds) || seconds < 0) {
        return Error{ErrorCode::InvalidArgument,
                     "an update's time must be finite and not negative"};
    }
    State& state = *state_;
    const graph::Flicks time = graph::to_flicks(seconds);
    state.roster.for_each([&](Instance& instance) {
        instance.advance(time, state.max_catch_up, state.workspace, state.budget);
    });
    state.roster.remove_finished();
    return {};
}

void World::collect(DrawList& list) const {
    const FloatMode mode;
    if (!list.collector_) list.collector_ = std::make_unique<drawing::Collector>();
    drawing::Collector& collector = *list.collector_;
    collector.begin();
    state_->roster.for_each([&collector](const Instance& instance) { collector.add(instance); });
    collector.finish(state_->workspace);
}

std::size_t World::particle_count() const { return state_->max_particles - state_->budget.room; }

Statistics World::statistics() const {
    Statistics statistics{.particles = particle_count(),
                          .dropped_births = state_->budget.dropped_births,
                          .dropped_seconds = state_->budget.dropped_seconds};
    state_->roster.for_each([&statistics](const Instance& instance) {
        ++statistics.instances;
        for (const simulation::Emitter& emitter : instance.emitters()) {
            statistics.particle_bytes += emitter.particles().bytes();
        }
    });
    return statistics;
}

std::vector<Particle> World::particles(Handle instance) const {
    const FloatMode mode;
    const Instance* found = state_->roster.find(instance);
    return found != nullptr ? inspect(*found, state_->workspace) : std::vector<Particle>();
}

}  // namespace mote
