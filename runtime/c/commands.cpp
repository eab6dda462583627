// What a game tells its world and instances.
#include "runtime/c/objects.hpp"

using namespace mote;
using namespace mote::c;

namespace {

// Calls `set(World&, Value)`.
template <class Set>
mote_status set_value(mote_world* world, const mote_value& value, Set set) {
    return on(world, [&](World& own) -> Status {
        const Result<Value> given = from_c(value);
        return given ? set(own, *given) : given.error();
    });
}

}  // namespace

mote_status mote_world_stop(mote_world* world, mote_handle instance) {
    return on(world, [&](World& own) { return own.stop(from_c(instance)); });
}

mote_status mote_world_start(mote_world* world, mote_handle instance) {
    return on(world, [&](World& own) { return own.start(from_c(instance)); });
}

mote_status mote_world_kill(mote_world* world, mote_handle instance) {
    return on(world, [&](World& own) { return own.kill(from_c(instance)); });
}

mote_status mote_world_stop_group(mote_world* world, uint32_t group) {
    return on(world, [&](World& own) {
        own.stop(Group{group});
        return Status();
    });
}

mote_status mote_world_kill_group(mote_world* world, uint32_t group) {
    return on(world, [&](World& own) {
        own.kill(Group{group});
        return Status();
    });
}

void mote_move_options_init(mote_move_options* options, size_t size) {
    mote_move_options defaults{};
    defaults.orientation.w = 1;
    initialise(defaults, options, size);
}

mote_status mote_world_move(mote_world* world, mote_handle instance, mote_vec3 position,
                            const mote_move_options* options) {
    return on(world, [&](World& own) -> Status {
        const Result<mote_move_options> given = take(options, mote_move_options_init);
        if (!given) return given.error();
        MoveOptions move;
        if (given->has_angle) move.angle = given->angle;
        if (given->has_orientation) move.orientation = from_c(given->orientation);
        if (given->has_velocity) move.velocity = from_c(given->velocity);
        return own.move(from_c(instance), from_c(position), move);
    });
}

mote_status mote_world_teleport(mote_world* world, mote_handle instance, mote_vec3 position) {
    return mote_world_teleport_facing(world, instance, position, nullptr);
}

mote_status mote_world_teleport_facing(mote_world* world, mote_handle instance, mote_vec3 position,
                                       const mote_vec3* direction) {
    return on(world, [&](World& own) {
        return own.teleport(from_c(instance), from_c(position), from_c(direction));
    });
}

mote_status mote_world_set_scale(mote_world* world, mote_handle instance, mote_vec3 scale) {
    return on(world, [&](World& own) { return own.set_scale(from_c(instance), from_c(scale)); });
}

mote_status mote_world_shift_origin(mote_world* world, mote_vec3 offset) {
    return on(world, [&](World& own) { return own.shift_origin(from_c(offset)); });
}

mote_status mote_world_set(mote_world* world, mote_handle instance, const char* parameter,
                           mote_value value) {
    return set_value(world, value, [&](World& own, const Value& given) {
        return parameter != nullptr ? own.set(from_c(instance), parameter, given)
                                    : is_null("the parameter's name");
    });
}

mote_status mote_world_set_by_id(mote_world* world, mote_handle instance, uint64_t parameter,
                                 mote_value value) {
    return set_value(world, value, [&](World& own, const Value& given) {
        return own.set(from_c(instance), std::bit_cast<ParameterId>(parameter), given);
    });
}

mote_status mote_world_set_shared(mote_world* world, const char* parameter, mote_value value) {
    return set_value(world, value, [&](World& own, const Value& given) {
        return parameter != nullptr ? own.set(parameter, given) : is_null("the parameter's name");
    });
}

mote_status mote_world_trigger(mote_world* world, mote_handle instance, const char* name) {
    return on(world, [&](World& own) {
        return name != nullptr ? own.trigger(from_c(instance), name)
                               : is_null("the trigger's name");
    });
}

mote_status mote_world_trigger_at(mote_world* world, mote_handle instance, const char* name,
                                  mote_vec3 position, const mote_vec3* direction) {
    return on(world, [&](World& own) {
        return name != nullptr
                   ? own.trigger(from_c(instance), name, from_c(position), from_c(direction))
                   : is_null("the trigger's name");
    });
}

mote_status mote_world_emit(mote_world* world, mote_handle instance, const char* emitter,
                            uint32_t count, mote_vec3 position) {
    return mote_world_emit_facing(world, instance, emitter, count, position, nullptr);
}

mote_status mote_world_emit_facing(mote_world* world, mote_handle instance, const char* emitter,
                                   uint32_t count, mote_vec3 position, const mote_vec3* direction) {
    return on(world, [&](World& own) {
        return emitter != nullptr
                   ? own.emit(from_c(instance), emitter, count, from_c(position), from_c(direction))
                   : is_null("the emitter's name");
    });
}

mote_status mote_world_set_shape(mote_world* world, mote_handle instance, const char* emitter,
                                 const mote_shape_point* points, size_t count) {
    return on(world, [&](World& own) -> Status {
        const Result<NamedShape> shape = from_c(mote_named_shape{emitter, points, count});
        return shape ? own.set_shape(from_c(instance), shape->emitter, shape->points)
                     : shape.error();
    });
}

mote_status mote_world_set_tint(mote_world* world, mote_handle instance, mote_color tint) {
    return on(world, [&](World& own) {
        return own.set_tint(from_c(instance), std::bit_cast<Color>(tint));
    });
}

mote_status mote_world_set_layer(mote_world* world, mote_handle instance, int32_t layer) {
    return on(world, [&](World& own) { return own.set_layer(from_c(instance), layer); });
}

mote_status mote_world_set_instance_visible(mote_world* world, mote_handle instance, bool visible) {
    return on(world, [&](World& own) { return own.set_visible(from_c(instance), visible); });
}

mote_status mote_world_set_visible(mote_world* world, mote_handle instance, size_t emitter,
                                   bool visible) {
    return on(world,
              [&](World& own) { return own.set_visible(from_c(instance), emitter, visible); });
}

mote_status mote_world_set_sleeps_unseen(mote_world* world, mote_handle instance, bool sleeps) {
    return on(world, [&](World& own) { return own.set_sleeps_unseen(from_c(instance), sleeps); });
}

mote_status mote_world_set_light(mote_world* world, const mote_vec3* direction, mote_vec3 color,
                                 mote_vec3 ambient) {
    const Light light{from_c(direction), from_c(color), from_c(ambient)};
    return on(world, [&](World& own) { return own.set_light(light); });
}

mote_status mote_world_simulator_status(mote_world* world) {
    return on(world, [](const World& own) { return own.simulator_status(); });
}

mote_status mote_world_set_quality(mote_world* world, float quality) {
    return on(world, [&](World& own) { return own.set_quality(quality); });
}

mote_status mote_world_update(mote_world* world, double seconds) {
    return on(world, [&](World& own) { return own.update(seconds); });
}

mote_status mote_world_set_paused(mote_world* world, mote_handle instance, bool paused) {
    return on(world, [&](World& own) { return own.set_paused(from_c(instance), paused); });
}

mote_status mote_world_set_time_scale(mote_world* world, mote_handle instance, double scale) {
    return on(world, [&](World& own) { return own.set_time_scale(from_c(instance), scale); });
}

mote_status mote_world_set_group_paused(mote_world* world, uint32_t group, bool paused) {
    return on(world, [&](World& own) { return own.set_paused(Group{group}, paused); });
}

mote_status mote_world_set_group_time_scale(mote_world* world, uint32_t group, double scale) {
    return on(world, [&](World& own) { return own.set_time_scale(Group{group}, scale); });
}

mote_status mote_world_seek(mote_world* world, mote_handle instance, double seconds) {
    return on(world, [&](World& own) { return own.seek(from_c(instance), seconds); });
}
