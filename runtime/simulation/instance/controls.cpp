// What a game tells an instance.
#include <glm/common.hpp>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {

void Instance::set(std::size_t parameter, const Value& value, glm::dvec3 shift) {
    const ParameterInfo& info = plan_->graph.parameters[parameter];
    graph::ParameterSlots slots = graph::to_slots(info, value);
    if (info.is_world_point) {
        const GameTerms& terms = controls_.terms;
        const glm::dvec3 own =
            terms.to_own({slots[0], slots[1], slots[2]}) + (terms.to_own(shift) - controls_.offset);
        slots = {own.x, own.y, own.z};
    }
    store(parameter, slots);
    share_controls();
}

void Instance::store(std::size_t parameter, const graph::ParameterSlots& slots) {
    std::ranges::copy(slots, &controls_.parameters[parameter * graph::slots_per_parameter]);
    given_[parameter] = 1;
}

HostShapes& Instance::own_shapes() {
    const Allocator memory = emitters_.get_allocator();
    if (!controls_.shapes) controls_.shapes = std::allocate_shared<HostShapes>(memory, memory);
    return *controls_.shapes;
}

void Instance::set_shape(std::uint64_t emitter_name, std::span<const ShapePoint> points) {
    own_shapes().set(emitter_name, points, controls_.terms);
}

void Instance::set_scale(glm::vec3 scale, Workspace& workspace) {
    rescale(controls_.terms.scale_to_own(scale), workspace);
}

void Instance::rescale(glm::vec3 scale, Workspace& workspace) {
    const bool resizes = glm::abs(scale) != glm::abs(controls_.scale);
    const auto add_fall = [&](float sign) {
        for (Emitter& emitter : emitters_)
            emitter.add_fall_to_launch(context(emitter, workspace), now(), sign);
    };
    if (glm::lessThan(scale, glm::vec3(0)) != glm::lessThan(controls_.scale, glm::vec3(0)))
        break_strips();
    if (resizes) add_fall(1);
    controls_.scale = scale;
    if (resizes) add_fall(-1);
    for (Instance& play : nested_) play.rescale(scale, workspace);
}

void Instance::move(glm::vec3 place, const MoveOptions& options) {
    MoveOptions own = options;
    if (own.angle) own.angle = controls_.terms.angle_to_own(*own.angle);
    if (own.velocity) own.velocity = controls_.terms.to_own(*own.velocity);
    controls_.placement.aim(to_own(place), own);
}

std::optional<Pose> Instance::pose_at(glm::vec3 place, std::optional<glm::vec3> direction) const {
    Pose pose = controls_.placement.now();
    pose.place = to_own(place);
    const float mirror = controls_.scale.x < 0 ? -1 : 1;
    return !direction || controls_.terms.face(pose, *direction * mirror) ? std::optional(pose)
                                                                         : std::nullopt;
}

void Instance::teleport(const Pose& pose, bool turns) {
    controls_.placement.jump(pose.place);
    if (turns) controls_.placement.turn_at_once(pose);
    break_strips();
    share_controls();
}

void Instance::shift(glm::dvec3 offset) {
    controls_.offset += controls_.terms.to_own(offset);
    share_controls();
}

void Instance::break_strips() {
    ++controls_.strand;
    if (controls_.jumps[0] != clock_) controls_.jumps = {clock_, controls_.jumps[0]};
    for (Instance& play : nested_) {
        if (play.nesting_.is_carried) play.break_strips();
    }
}

template <class Act>
void Instance::as_if_at(const Pose& pose, Act act) {
    const Placement placement = controls_.placement;
    controls_.placement.jump(pose.place);
    controls_.placement.turn_at_once(pose);
    act();
    controls_.placement = placement;
    share_controls();
}

void Instance::trigger(std::uint32_t name, const std::optional<Pose>& pose, UpdateContext& update) {
    update.plays = count_plays();
    const auto act = [&] {
        fire(name, pose, update);
        run(clock_, update, to_game(update));
    };
    pose ? as_if_at(*pose, act) : act();
}

void Instance::fire(std::uint32_t name, const std::optional<Pose>& pose, UpdateContext& update) {
    if (stopped_at_) return;
    if (nesting_.nest != 0) wake_emitters(update.workspace);
    for (Emitter& emitter : emitters_)
        emitter.emission().trigger(context(emitter, update.workspace), name, clock_, pose);
    for (Instance& play : nested_) {
        if (play.nesting_.has_begun)
            play.fire(name, play.nesting_.is_carried ? pose : std::nullopt, update);
    }
    add_triggered_plays(name, pose, update);
}

void Instance::emit(std::uint32_t emitter, std::uint32_t count, const Pose& pose, glm::vec3 normal,
                    UpdateContext& update) {
    if (stopped_at_) return;
    wake_emitters(update.workspace);
    const EmitterPlan& plan = plan_->emitters[emitter];
    as_if_at(pose, [&] {
        EventResults results = to_game(update);
        if (plan.graph.is_child) {
            make_plain_parent(plan, pose.place,
                              controls_.terms.to_own(normal) * controls_.terms.unit(),
                              results.inherited);
            results.children.push_back(
                {clock_, emitter, emitter, 0, 0, count,
                 controls_.seed ^ emitters_[emitter].emission().next_id() * 0x85EBCA6B, 0});
        } else {
            act_on(emitters_[emitter], clock_, clock_, update, results,
                   [count](Emitter& target, const Interval& now) { target.pass(now, count); });
        }
        run(clock_, update, std::move(results));
    });
}

void Instance::stop() {
    for (Emitter& emitter : emitters_) emitter.emission().stop(emitter.plan().graph);
    if (!stopped_at_) stopped_at_ = time();
    for (Instance& play : nested_) {
        if (play.nesting_.has_begun && play.stops_with_owner()) play.stop();
    }
}

void Instance::start(Workspace& workspace) {
    if (!std::exchange(stopped_at_, std::nullopt)) return;
    wake_emitters(workspace);
    for (Emitter& emitter : emitters_) {
        if (plays(emitter)) emitter.emission().start(context(emitter, workspace), clock_);
    }
    for (Instance& play : nested_) {
        if (play.nest().start == graph::Nest::Start::Owner &&
            play.clock_ < play.nest().duration - 1)
            play.start(workspace);
    }
    ++controls_.strand;
    count_living();
}

}  // namespace mote::simulation
