#include "runtime/simulation/instance/instance.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "runtime/simulation/motion/stepping.hpp"

namespace mote::simulation {
namespace {

// Seeds that share their high half stay distinct. The programs do the hashing.
Word fold_seed(std::uint64_t seed) {
    return static_cast<Word>(seed) * 0x9E3779B1 + static_cast<Word>(seed >> 32) * 0x85EBCA6B;
}

}  // namespace

Instance::Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
                   std::uint64_t seed, Allocator memory)
    : plan_(std::move(plan)),
      emitters_(memory),
      outbox_(memory),
      controls_{fold_seed(seed),
                options.scale,
                glm::dvec3(0),
                {plan_->defaults.begin(), plan_->defaults.end(), memory},
                Placement(options)},
      given_(plan_->parameters.size(), memory),
      persistent_(options.persistent) {
    emitters_ = new_emitters();
}

Array<Emitter> Instance::new_emitters() const {
    Array<Emitter> emitters(emitters_.get_allocator());
    emitters.reserve(plan_->emitters.size());
    for (const EmitterPlan& emitter : plan_->emitters)
        emitters.emplace_back(emitter, emitters.get_allocator());
    return emitters;
}

// A finished emitter enters no steps, so what it holds is stale when it is given births again.
void Instance::wake_emitters(Workspace& workspace) {
    const Moment moment = Moment::starting(now().step, plan_->graph.step);
    for (Emitter& emitter : emitters_) {
        if (emitter.finished(clock_))
            latch(context(emitter, workspace), moment, emitter.state().held);
    }
}

void Instance::set(std::size_t parameter, const Value& value, glm::dvec3 shift) {
    const ParameterInfo& info = plan_->graph.parameters[parameter];
    graph::ParameterSlots slots = graph::to_slots(info, value);
    for (int axis = 0; info.is_world_point && axis < 3; ++axis)
        slots[static_cast<std::size_t>(axis)] += shift[axis] - controls_.offset[axis];
    std::ranges::copy(slots, &controls_.parameters[parameter * graph::slots_per_parameter]);
    given_[parameter] = 1;
}

void Instance::move(glm::vec3 place, const MoveOptions& options) {
    controls_.placement.aim(glm::dvec3(place) - controls_.offset, options);
}

void Instance::teleport(glm::vec3 place) {
    controls_.placement.jump(glm::dvec3(place) - controls_.offset);
    break_strips();
}

void Instance::break_strips() {
    ++controls_.strand;
    if (controls_.jumps[0] != clock_) controls_.jumps = {clock_, controls_.jumps[0]};
}

void Instance::trigger(std::uint32_t name, UpdateContext& update) {
    for (Emitter& emitter : emitters_)
        emitter.emission().trigger(context(emitter, update.workspace), name, clock_);
    run(clock_, update, to_game(update));
}

void Instance::emit(std::uint32_t emitter, std::uint32_t count, glm::vec3 place,
                    UpdateContext& update) {
    if (stopped_at_) return;
    wake_emitters(update.workspace);
    const EmitterPlan& plan = plan_->emitters[emitter];
    const glm::dvec3 own = glm::dvec3(place) - controls_.offset;
    EventResults results = to_game(update);
    if (plan.graph.is_child) {
        make_plain_parent(plan, own, results.inherited);
        results.children.push_back(
            {clock_, emitter, emitter, 0, 0, count,
             controls_.seed ^ emitters_[emitter].emission().next_id() * 0x85EBCA6B, 0});
    } else {
        const Placement placement = controls_.placement;
        controls_.placement.jump(own);
        act_on(emitters_[emitter], clock_, clock_, update, results,
               [count](Emitter& target, const Interval& now) { target.pass(now, count); });
        controls_.placement = placement;
    }
    run(clock_, update, std::move(results));
}

void Instance::stop() {
    for (Emitter& emitter : emitters_) emitter.emission().stop(emitter.plan().graph);
    if (!stopped_at_) stopped_at_ = time();
}

void Instance::start(Workspace& workspace) {
    if (!std::exchange(stopped_at_, std::nullopt)) return;
    wake_emitters(workspace);
    for (Emitter& emitter : emitters_)
        emitter.emission().start(context(emitter, workspace), clock_);
    ++controls_.strand;
    count_living();
}

void Instance::advance(Flicks time, UpdateContext& update) {
    if (const auto end = begin_update(time, update.budget.max_catch_up))
        run(*end, update, to_game(update));
}

std::optional<Flicks> Instance::begin_update(Flicks time, Flicks max_catch_up) {
    Flicks simulated = std::clamp<Flicks>(time, 0, graph::forever - 1 - clock_);
    if (simulated > max_catch_up && !can_skip(max_catch_up)) simulated = max_catch_up;
    if (simulated < time) dropped_seconds_ += graph::to_seconds(time - simulated);
    if (simulated == 0) {
        hold_still();
        return std::nullopt;
    }
    controls_.placement.begin_update(clock_, clock_ + simulated, time);
    return clock_ + simulated;
}

void Instance::evict(std::size_t count, std::size_t LiveCount::*kind, Workspace& workspace) {
    for (std::size_t i = emitters_.size(); i-- > 0;) {
        if (kind == &LiveCount::all || emitters_[i].plan().expendable)
            count -= emitters_[i].evict(context(emitters_[i], workspace), count, clock_);
    }
    count_living();
}

void Instance::run(Flicks end, UpdateContext& update, EventResults results) {
    assert(end >= clock_);
    for (Emitter& emitter : emitters_) {
        if (emitter.plan().in_family) continue;
        act_on(emitter, clock_, end, update, results,
               [](Emitter& own, const Interval& all) { own.advance(all); });
    }
    if (!plan_->families.empty()) run_families(clock_, end, update, results);
    clock_ = end;
    count_living();
}

// A step at a time and parents first, so that each child finds all of its child bursts waiting.
void Instance::run_families(Flicks from, Flicks to, UpdateContext& update, EventResults& results) {
    const Flicks step = plan_->graph.step;
    const auto refill =
        static_cast<std::size_t>(step * Flicks{ParticleBudget::cascade} / graph::flicks_per_second);
    const auto is_over = [&](std::uint32_t member) { return emitters_[member].finished(from); };
    do {
        if (to - from > step && std::ranges::all_of(plan_->families, is_over)) return;
        const Flicks next = std::min(to, (from / step + 1) * step);
        if (next > from && from % step == 0)
            cascade_room_ = std::min(cascade_room_ + refill, ParticleBudget::cascade);
        for (const std::uint32_t member : plan_->families) {
            act_on(emitters_[member], from, next, update, results,
                   [](Emitter& own, const Interval& interval) { own.pass(interval); });
        }
        results.forget_children();
        from = next;
    } while (from < to);
}

bool Instance::is_spent() const {
    if (persistent_ && !stopped_at_) return false;
    return std::ranges::all_of(emitters_, [this](const Emitter& e) { return e.finished(clock_); });
}

std::uint64_t Instance::dropped_births() const {
    std::uint64_t count = dropped_before_;
    for (const Emitter& emitter : emitters_) count += emitter.state().dropped;
    return count;
}

bool Instance::can_skip(Flicks max_catch_up) const {
    return std::ranges::all_of(emitters_, [&](const Emitter& emitter) {
        return skips_within(emitter.plan(), max_catch_up) || emitter.finished(clock_);
    });
}

void Instance::count_living() {
    finished_ = 0;
    count_unfinished();
}

void Instance::count_unfinished() {
    living_ = {};
    for (std::size_t i = 0; i < emitters_.size(); ++i) {
        if (is_finished(i)) continue;
        const Emitter& emitter = emitters_[i];
        living_.all += emitter.particles().living();
        if (emitter.plan().expendable) living_.expendable += emitter.particles().living();
        // A child seems finished whenever it is empty.
        if (i < 64 && !emitter.plan().in_family && emitter.finished(clock_))
            finished_ |= std::uint64_t{1} << i;
    }
}

std::span<const Message> Instance::sorted_messages() {
    std::ranges::sort(
        outbox_, {}, [](const Message& m) { return std::tuple(m.time, m.emitter, m.id, m.event); });
    return outbox_;
}

}  // namespace mote::simulation
