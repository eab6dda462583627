// Making a world, and the beginning and end of its instances.
#include "runtime/world/state.hpp"

namespace mote {
namespace {

using simulation::Instance;
using simulation::UpdateContext;
using world::Playing;

// Generous: storage grows in steps that leave smaller blocks behind, and ends up in size classes.
std::size_t bytes_to_reserve(const simulation::EffectPlan& effect, std::size_t instances,
                             std::size_t threads) {
    std::size_t each = 4 * sizeof(Playing) + 2048 + effect.defaults.size() * 2 * sizeof(double);
    std::size_t working = std::size_t{2} << 20;
    for (const simulation::EmitterPlan& emitter : effect.emitters) {
        const std::size_t lanes = emitter.capacity + 64;
        std::size_t lane = 5 * emitter.layout.columns * sizeof(graph::Word) +
                           (emitter.graph.population > 0 ? 64 : 0);
        if (!emitter.graph.colliders.empty()) lane += 8 * sizeof(simulation::PathPiece);
        if (emitter.in_family) lane += 4 * sizeof(simulation::Occurrence);
        if (!emitter.expendable) lane += 8 * sizeof(Event);
        const std::size_t own = 2 * sizeof(simulation::Emitter) + 1024 + lanes * lane +
                                (emitter.graph.nest != 0 ? 4 * sizeof(Instance) : 0);
        each += own * static_cast<std::size_t>(effect.nests[emitter.graph.nest].plays) +
                emitter.extent.sources.size() * 2 * sizeof(graph::Bounds);
        working +=
            lanes *
                (emitter.keeps_lanes || emitter.in_family || emitter.counts_deaths() ? 1024 : 64) +
            emitter.layout.columns * 16384;
        working += lanes * emitter.crowds.size() * 2048;
    }
    return each * instances + working * threads;
}

}  // namespace

World::World(const WorldOptions& options) : state_(std::make_unique<world::State>(options)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Status World::reserve(const Effect& effect, std::size_t instances) {
    if (!effect.plan_) return world::moved_from();
    std::size_t lanes = 1;
    for (const simulation::EmitterPlan& emitter : effect.plan_->emitters) lanes += emitter.capacity;
    if (instances > 2 * std::max<std::size_t>(state_->max_particles, 1 << 20) / lanes) {
        return Error{ErrorCode::InvalidArgument,
                     "that many instances would be far beyond the world's max_particles"};
    }
    state_->pool.reserve(bytes_to_reserve(*effect.plan_, instances, state_->workspaces.size()));
    return {};
}

Handle World::spawn(const Effect& effect, const SpawnOptions& options) {
    if (!check(effect, options)) return {};
    world::Content& content = state_->content;
    const system::FloatMode mode;
    Playing& playing = content.instances.add(effect.plan_, options,
                                             options.seed ? *options.seed : content.next_seed++);
    state_->priorities.enter(playing.handle, playing.priority, {});
    content.shared.apply(playing.instance);
    for (const ParameterValue& given : options.parameters)
        set(playing.handle, given.name, given.value);
    for (const NamedShape& shape : options.shapes)
        set_shape(playing.handle, shape.emitter, shape.points);
    state_->play(playing, [](Instance& instance, UpdateContext& update) { instance.open(update); });
    return playing.handle;
}

bool World::alive(Handle instance) const {
    return state_->content.instances.find(instance) != nullptr;
}

Status World::stop(Handle instance) {
    return state_->with(instance, [](Playing& playing) { playing.instance.stop(); });
}

Status World::start(Handle instance) {
    const system::FloatMode mode;
    return state_->with(instance,
                        [this](Playing& playing) { playing.instance.start(state_->workspace()); });
}

Status World::kill(Handle instance) {
    if (Playing* playing = state_->content.instances.find(instance)) playing->sight.take_owed();
    return state_->with(instance, [this](Playing& playing) {
        state_->priorities.change(playing.priority, playing.instance.live_count(), {});
        state_->retire(playing);
    });
}

void World::stop(Group group) {
    state_->content.instances.for_each([&](const Playing& playing) {
        if (playing.group == group) stop(playing.handle);
    });
}

void World::kill(Group group) {
    state_->content.instances.for_each([&](const Playing& playing) {
        if (playing.group == group) kill(playing.handle);
    });
}

Status World::reload(const Effect& old, const Effect& replacement) {
    if (!old.plan_ || !replacement.plan_) return world::moved_from();
    const system::FloatMode mode;
    state_->reload(*old.plan_, replacement.plan_);
    return {};
}

}  // namespace mote
