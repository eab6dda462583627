// Making a world, and spawning in it.
#include "runtime/c/objects.hpp"

using namespace mote;
using namespace mote::c;

namespace {

constexpr std::size_t usual_parameters = 16;

// Into world.spawning.
Status read_spawn(mote_world& world, const mote_effect* effect, const mote_spawn_options* options) {
    if (effect == nullptr) return is_null("the effect");
    const Result<mote_spawn_options> given = take(options, mote_spawn_options_init);
    if (!given) return given.error();
    if (given->parameters == nullptr && given->parameter_count > 0)
        return is_null("the array of parameters");

    if (given->shapes == nullptr && given->shape_count > 0) return is_null("the array of shapes");
    world.shapes.clear();
    for (const mote_named_shape& shape : std::span(given->shapes, given->shape_count)) {
        const Result<NamedShape> own = from_c(shape);
        if (!own) return own.error();
        world.shapes.push_back(*own);
    }

    std::vector<ParameterValue> parameters = std::move(world.spawning.parameters);
    for (; !parameters.empty(); parameters.pop_back())
        world.spare_names.push_back(std::move(parameters.back().name));
    world.spawning = {.position = from_c(given->position),
                      .angle = given->angle,
                      .scale = from_c(given->scale),
                      .velocity = from_c(given->velocity),
                      .seed = given->has_seed ? std::optional(given->seed) : std::nullopt,
                      .parameters = std::move(parameters),
                      .orientation = from_c(given->orientation),
                      .layer = given->layer,
                      .priority = given->priority,
                      .group = Group{given->group},
                      .user_data = given->user_data,
                      .persistent = given->persistent,
                      .tint = std::bit_cast<Color>(given->tint),
                      .shapes = world.shapes};
    for (const mote_parameter& parameter : std::span(given->parameters, given->parameter_count)) {
        if (parameter.name == nullptr) return is_null("a parameter's name");
        const Result<Value> value = from_c(parameter.value);
        if (!value) return value.error();
        if (world.spare_names.empty()) world.spare_names.emplace_back();
        world.spawning.parameters.push_back(
            {std::move(world.spare_names.back().assign(parameter.name)), *value});
        world.spare_names.pop_back();
    }
    return {};
}

}  // namespace

mote_world::mote_world(const mote_world_options& options)
    : memory(options.allocator),
      tasks(options.tasks),
      collisions(options),
      profiler(options.profiler),
      world({options.max_catch_up, options.max_particles, memory.if_lent(), tasks.if_lent(),
             collisions.if_lent(), profiler.if_lent(), options.y_up, options.units_per_pixel}) {
    shapes.reserve(usual_parameters);
    spawning.parameters.reserve(usual_parameters);
    spare_names.reserve(usual_parameters);
}

void mote_world_options_init(mote_world_options* options, size_t size) {
    mote_world_options defaults{};
    defaults.max_catch_up = WorldOptions().max_catch_up;
    defaults.units_per_pixel = WorldOptions().units_per_pixel;
    defaults.max_particles = WorldOptions().max_particles;
    initialise(defaults, options, size);
}

mote_world* mote_world_create(const mote_world_options* options, mote_error* error) {
    const Result<mote_world_options> given = take(options, mote_world_options_init);
    report(given ? Status() : given.error(), error);
    return given ? new mote_world(*given) : nullptr;
}

void mote_world_destroy(mote_world* world) { delete world; }

const mote_error* mote_world_error(const mote_world* world) {
    static constexpr mote_error no_world{MOTE_INVALID_ARGUMENT, "the world is null"};
    return world != nullptr ? &world->error : &no_world;
}

mote_status mote_world_reserve(mote_world* world, const mote_effect* effect, size_t instances) {
    return on(world, [&](World& own) {
        return effect != nullptr ? own.reserve(effect->effect, instances) : is_null("the effect");
    });
}

void mote_spawn_options_init(mote_spawn_options* options, size_t size) {
    const SpawnOptions own;
    mote_spawn_options defaults{};
    defaults.orientation = to_c(own.orientation);
    defaults.tint = std::bit_cast<mote_color>(own.tint);
    defaults.scale = to_c(own.scale);
    initialise(defaults, options, size);
}

mote_status mote_world_check(mote_world* world, const mote_effect* effect,
                             const mote_spawn_options* options) {
    return on(world, [&](World&) {
        const Status read = read_spawn(*world, effect, options);
        return read ? World::check(effect->effect, world->spawning) : read;
    });
}

mote_handle mote_world_spawn(mote_world* world, const mote_effect* effect,
                             const mote_spawn_options* options) {
    if (mote_world_check(world, effect, options) != MOTE_OK) return {};
    return to_c(world->world.spawn(effect->effect, world->spawning));
}

mote_status mote_world_reload(mote_world* world, const mote_effect* old,
                              const mote_effect* replacement) {
    return on(world, [&](World& own) -> Status {
        if (old == nullptr || replacement == nullptr) return is_null("an effect");
        return own.reload(old->effect, replacement->effect);
    });
}
