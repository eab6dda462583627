// What a game tells its instances, checked.
#include <algorithm>
#include <cmath>

#include "runtime/world/state.hpp"

namespace mote {
namespace {

using system::FloatMode;
using world::Playing;

bool is_finite(glm::vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

bool is_rotation(glm::quat q) {
    return is_finite({q.x, q.y, q.z}) && std::isfinite(q.w) &&
           (q.x != 0 || q.y != 0 || q.z != 0 || q.w != 0);
}

Error not_finite() {
    return {ErrorCode::InvalidArgument,
            "a position, angle, orientation, scale or velocity is not finite"};
}

Error unknown(std::string_view kind, std::string_view name) {
    return {ErrorCode::UnknownName,
            "the effect has no " + std::string(kind) + " '" + std::string(name) + "'"};
}

// Calls `use(pose)`, unless that is refused.
template <class Use>
Status with_pose(const Playing& playing, glm::vec3 position, std::optional<glm::vec3> direction,
                 Use use) {
    if (!is_finite(position) || !is_finite(direction.value_or(position))) return not_finite();
    const std::optional<simulation::Pose> pose = playing.instance.pose_at(position, direction);
    if (!pose) return Error{ErrorCode::InvalidArgument, "the direction is 0"};
    return use(*pose);
}

Status check_shape(const simulation::EffectPlan& effect, std::string_view emitter,
                   std::span<const ShapePoint> points) {
    const auto is_meant = [emitter](const simulation::EmitterPlan& plan) {
        return plan.reads_host_shape && plan.graph.name == emitter;
    };
    if (std::ranges::none_of(effect.emitters, is_meant)) return unknown("HostEmitter", emitter);
    if (points.size() > simulation::HostShapes::most_points)
        return Error{ErrorCode::InvalidArgument, "a shape may have at most a million points"};
    const auto is_sound = [](const ShapePoint& point) {
        return is_finite(point.position) && is_finite(point.normal);
    };
    return std::ranges::all_of(points, is_sound) ? Status() : not_finite();
}

Status fire(world::State& state, Playing& playing, std::string_view name,
            const std::optional<simulation::Pose>& pose) {
    const std::vector<std::string>& triggers = playing.instance.plan()->graph.triggers;
    const auto trigger =
        static_cast<std::uint32_t>(std::ranges::find(triggers, name) - triggers.begin());
    if (trigger == triggers.size()) return unknown("trigger", name);
    state.play(playing, [&](simulation::Instance& own, simulation::UpdateContext& update) {
        own.trigger(trigger, pose, update);
    });
    return {};
}

void share(world::State& state, ParameterId id, const Value& value) {
    state.content.shared.set(id, value);
    state.content.instances.for_each([&](Playing& playing) {
        if (std::ranges::count(playing.instance.plan()->parameters, id) == 0) return;
        state.disturb(playing);
        state.content.shared.apply(playing.instance, id);
    });
}

Status set_parameter(world::State& state, Handle handle, ParameterId id, std::string_view name,
                     const Value& value) {
    const FloatMode mode;
    return state.with(handle, [&](Playing& playing) -> Status {
        const simulation::EffectPlan& effect = *playing.instance.plan();
        const Result<std::size_t> parameter = world::find_parameter(effect, id, name, value);
        if (!parameter) return parameter.error();
        playing.instance.set(*parameter, value);
        if (effect.graph.parameters[*parameter].scope == ParameterScope::World)
            share(state, id, value);
        return {};
    });
}

}  // namespace

Status World::check(const Effect& effect, const SpawnOptions& options) {
    if (!effect.plan_) return world::moved_from();
    if (!is_finite(options.position) || !std::isfinite(options.angle) ||
        !is_finite(options.scale) || !is_finite(options.velocity) ||
        !is_rotation(options.orientation))
        return not_finite();
    for (const ParameterValue& given : options.parameters) {
        const auto parameter =
            world::find_parameter(*effect.plan_, ParameterId(given.name), given.name, given.value);
        if (!parameter) return parameter.error();
    }
    for (const NamedShape& shape : options.shapes) {
        if (Status sound = check_shape(*effect.plan_, shape.emitter, shape.points); !sound)
            return sound;
    }
    return {};
}

Status World::move(Handle instance, glm::vec3 position, const MoveOptions& options) {
    const FloatMode mode;
    // Games move what is attached in every frame, and that should not keep it awake.
    if (const Playing* playing = state_->content.instances.find(instance);
        playing != nullptr && playing->sight.may_sleep() && !options.angle && !options.velocity &&
        !options.orientation && playing->instance.rests_at(position))
        return {};
    return state_->with(instance, [&](Playing& playing) -> Status {
        if (!is_finite(position) || !std::isfinite(options.angle.value_or(0)) ||
            !is_finite(options.velocity.value_or(position)) ||
            (options.orientation && !is_rotation(*options.orientation)))
            return not_finite();
        playing.instance.move(position, options);
        return {};
    });
}

Status World::teleport(Handle instance, glm::vec3 position, std::optional<glm::vec3> direction) {
    const FloatMode mode;
    return state_->with(instance, [&](Playing& playing) {
        return with_pose(playing, position, direction, [&](const simulation::Pose& pose) {
            playing.instance.teleport(pose, direction.has_value());
            return Status();
        });
    });
}

Status World::set_scale(Handle instance, glm::vec3 scale) {
    const FloatMode mode;
    return state_->with(instance, [&](Playing& playing) -> Status {
        if (!is_finite(scale)) return not_finite();
        if (state_->uses_gpu(playing)) state_->check_simulator();
        playing.instance.set_scale(scale, state_->workspace());
        return {};
    });
}

Status World::shift_origin(glm::vec3 offset) {
    const FloatMode mode;
    if (!is_finite(offset)) return not_finite();
    world::Content& content = state_->content;
    content.instances.for_each([offset](Playing& playing) { playing.instance.shift(offset); });
    content.shared.shift(offset);
    content.events.shift(offset);
    return {};
}

Status World::set(Handle instance, std::string_view parameter, Value value) {
    return set_parameter(*state_, instance, ParameterId(parameter), parameter, value);
}

Status World::set(Handle instance, ParameterId parameter, Value value) {
    return set_parameter(*state_, instance, parameter, {}, value);
}

Status World::set(std::string_view parameter, Value value) {
    const FloatMode mode;
    Status status = world::check_finite(parameter, value);
    if (status) share(*state_, ParameterId(parameter), value);
    return status;
}

Status World::trigger(Handle instance, std::string_view name) {
    return state_->with(
        instance, [&](Playing& playing) { return fire(*state_, playing, name, std::nullopt); });
}

Status World::trigger(Handle instance, std::string_view name, glm::vec3 position,
                      std::optional<glm::vec3> direction) {
    const FloatMode mode;
    return state_->with(instance, [&](Playing& playing) {
        return with_pose(playing, position, direction, [&](const simulation::Pose& pose) {
            return fire(*state_, playing, name, pose);
        });
    });
}

Status World::emit(Handle instance, std::string_view emitter, std::uint32_t count,
                   glm::vec3 position, std::optional<glm::vec3> direction) {
    const FloatMode mode;
    return state_->with(instance, [&](Playing& playing) -> Status {
        const std::vector<graph::Emitter>& emitters = playing.instance.plan()->graph.emitters;
        const auto found = std::ranges::find(emitters, emitter, &graph::Emitter::name);
        if (found == emitters.end() || emitter.empty() || found->cue)
            return unknown("emitter", emitter);
        if (found->population > 0)
            return Error{ErrorCode::InvalidArgument,
                         "a population has no births but those of its slots"};
        if (found->nest != 0)
            return Error{ErrorCode::InvalidArgument,
                         "that emitter belongs to an included effect on a clock of its own"};
        const auto number = static_cast<std::uint32_t>(found - emitters.begin());
        return with_pose(playing, position, direction, [&](const simulation::Pose& pose) {
            state_->play(playing,
                         [&](simulation::Instance& own, simulation::UpdateContext& update) {
                             own.emit(number, std::min(count, graph::limits::particles), pose,
                                      direction.value_or(glm::vec3(0)), update);
                         });
            return Status();
        });
    });
}

Status World::set_shape(Handle instance, std::string_view emitter,
                        std::span<const ShapePoint> points) {
    const FloatMode mode;
    return state_->with(instance, [&](Playing& playing) {
        Status sound = check_shape(*playing.instance.plan(), emitter, points);
        if (sound) playing.instance.set_shape(ParameterId(emitter).hash(), points);
        return sound;
    });
}

Status World::set_tint(Handle instance, Color tint) {
    return state_->with(instance, [tint](Playing& playing) { playing.tint = tint; });
}

Status World::set_layer(Handle instance, int layer) {
    return state_->with(instance, [layer](Playing& playing) { playing.layer = layer; });
}

Status World::set_visible(Handle instance, bool visible) {
    return state_->with(instance, [visible](Playing& playing) { playing.visible = visible; });
}

Status World::set_visible(Handle instance, std::size_t emitter, bool visible) {
    return state_->with(instance, [&](Playing& playing) -> Status {
        if (emitter >= playing.instance.emitters().size())
            return unknown("emitter", std::to_string(emitter));
        playing.instance.set_visible(emitter, visible);
        return {};
    });
}

Status World::set_sleeps_unseen(Handle instance, bool sleeps) {
    return state_->with(instance,
                        [sleeps](Playing& playing) { playing.sight.allow_sleep(sleeps); });
}

Status World::set_light(const Light& light) {
    if (!world::is_sound(light))
        return Error{
            ErrorCode::InvalidArgument,
            "a light needs finite colours that are not negative, and a direction that is not 0"};
    state_->content.light = light;
    return {};
}

Status World::set_quality(float quality) {
    if (!(quality >= 0 && quality <= 1))
        return Error{ErrorCode::InvalidArgument, "quality must be from 0 to 1"};
    state_->content.quality = quality;
    return {};
}

}  // namespace mote
