#include "runtime/simulation/instance.hpp"

#include <algorithm>
#include <bitset>
#include <tuple>
#include <utility>

#include "runtime/simulation/stepping.hpp"

namespace mote::simulation {
namespace {

// Seeds that share their high half stay distinct. The programs do the hashing.
Word fold_seed(std::uint64_t seed) {
    return static_cast<Word>(seed) * 0x9E3779B1 + static_cast<Word>(seed >> 32) * 0x85EBCA6B;
}

// In two versions of an effect: by name, or if it has none by its place.
bool is_same_emitter(const EmitterPlan& a, const EmitterPlan& b) {
    return a.graph.name == b.graph.name && (!a.graph.name.empty() || a.number == b.number);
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
                Motion(options)},
      given_(plan_->parameters.size(), memory),
      persistent_(options.persistent) {
    make_emitters();
}

void Instance::make_emitters() {
    dropped_before_ = dropped_births();
    emitters_.clear();
    emitters_.reserve(plan_->emitters.size());
    for (const EmitterPlan& emitter : plan_->emitters)
        emitters_.emplace_back(emitter, emitters_.get_allocator());
    clock_ = warmed_ = 0;
    living_ = 0;
    purse_ = Budget::cascade;
    controls_.jumps = {-1, -1};
}

// A finished emitter enters no steps, so what it holds is stale when it is given births again.
void Instance::wake_emitters(Workspace& workspace) {
    const Flicks length = plan_->graph.step;
    const Flicks step = now().step;
    for (Emitter& emitter : emitters_) {
        if (emitter.finished(clock_))
            latch(context(emitter, workspace), {step * length, step, length}, emitter.flock().held);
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
    controls_.motion.aim(glm::dvec3(place) - controls_.offset, options);
}

void Instance::teleport(glm::vec3 place) {
    controls_.motion.jump(glm::dvec3(place) - controls_.offset);
    ++controls_.strand;
    if (controls_.jumps[0] != clock_) controls_.jumps = {clock_, controls_.jumps[0]};
}

void Instance::trigger(std::uint32_t name, Means& means) {
    for (Emitter& emitter : emitters_)
        emitter.emission().trigger(context(emitter, means.workspace), name, clock_);
    run(clock_, means, false);
}

void Instance::emit(std::uint32_t emitter, std::uint32_t count, glm::vec3 place, Means& means) {
    if (stopped_at_) return;
    wake_emitters(means.workspace);
    const EmitterPlan& plan = plan_->emitters[emitter];
    const glm::dvec3 own = glm::dvec3(place) - controls_.offset;
    Workspace& workspace = means.workspace;
    if (plan.graph.is_child) {
        // A white parent of size 0, at rest.
        Array<float>& values = workspace.inheritance;
        values.assign(std::max(plan.inherited, graph::Inherited::size), 0);
        for (int axis = 0; axis < 3; ++axis)
            values[static_cast<std::size_t>(axis)] = static_cast<float>(own[axis]);
        std::fill_n(&values[graph::Inherited::color], 4, 1.0F);
        workspace.litters.push_back(
            {clock_, emitter, emitter, 0, 0, count,
             controls_.seed ^ emitters_[emitter].emission().next_id() * 0x85EBCA6B, 0});
    } else {
        const Motion motion = controls_.motion;
        controls_.motion.jump(own);
        act_on(emitters_[emitter], clock_, clock_, means, false,
               [count](Emitter& target, const Stretch& now) { target.pass(now, count); });
        controls_.motion = motion;
    }
    run(clock_, means, false);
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
}

void Instance::open(Means& means) {
    const Flicks prewarm = plan_->graph.prewarm;
    run(0, means, prewarm > 0);
    if (prewarm > 0) simulate(prewarm, means, true);
    warmed_ = clock_;
}

void Instance::advance(Flicks time, Means& means) { simulate(time, means, false); }

void Instance::replay(Flicks time, Means& means) {
    std::bitset<graph::limits::emitters> hidden;
    for (std::size_t i = 0; i < emitters_.size(); ++i) hidden[i] = !emitters_[i].visible;
    means.budget.room += living_;
    make_emitters();
    for (std::size_t i = 0; i < emitters_.size(); ++i) emitters_[i].visible = !hidden[i];
    stopped_at_.reset();
    controls_.motion.arrive();
    controls_.strand = 0;
    open(means);
    outbox_.clear();
    simulate(time, means, true);
}

void Instance::reload(std::shared_ptr<const EffectPlan> plan) {
    const std::shared_ptr<const EffectPlan> old = std::exchange(plan_, std::move(plan));
    const Array<double> values(controls_.parameters, emitters_.get_allocator());
    const Array<std::uint8_t> given(given_, emitters_.get_allocator());
    controls_.parameters.assign(plan_->defaults.begin(), plan_->defaults.end());
    given_.assign(plan_->parameters.size(), 0);
    for (std::size_t i = 0; i < given.size(); ++i) {
        const auto found = static_cast<std::size_t>(
            std::ranges::find(plan_->parameters, old->parameters[i]) - plan_->parameters.begin());
        const ValueType type = old->graph.parameters[i].default_value.type();
        if (given[i] == 0 || found == given_.size() ||
            plan_->graph.parameters[found].default_value.type() != type)
            continue;
        graph::ParameterSlots slots{};
        std::copy_n(&values[i * slots.size()], slots.size(), slots.begin());
        set(found, graph::from_slots(type, slots), controls_.offset);
    }
    std::bitset<graph::limits::emitters> hidden;
    for (const Emitter& emitter : emitters_) {
        for (std::size_t i = 0; !emitter.visible && i < plan_->emitters.size(); ++i)
            hidden[i] = hidden[i] || is_same_emitter(emitter.plan(), plan_->emitters[i]);
    }
    make_emitters();
    for (std::size_t i = 0; i < emitters_.size(); ++i) emitters_[i].visible = !hidden[i];
}

void Instance::catch_up_after_reload(Flicks time, Means& means) {
    const std::optional<Flicks> stopped_at = stopped_at_;
    replay(stopped_at.value_or(time), means);
    if (!stopped_at) return;
    stop();
    simulate(time - *stopped_at, means, true);
}

std::size_t Instance::evict(std::size_t count, Workspace& workspace) {
    std::size_t evicted = 0;
    for (std::size_t i = emitters_.size(); i-- > 0;) {
        evicted += emitters_[i].evict(context(emitters_[i], workspace), count - evicted, clock_);
    }
    living_ -= evicted;
    return evicted;
}

void Instance::simulate(Flicks time, Means& means, bool silent) {
    const Flicks max_catch_up = means.budget.max_catch_up;
    Flicks simulated = std::clamp<Flicks>(time, 0, graph::forever - 1 - clock_);
    if (simulated > max_catch_up && !can_skip(max_catch_up)) simulated = max_catch_up;
    if (simulated < time) dropped_seconds_ += graph::to_seconds(time - simulated);
    if (simulated == 0) return;
    controls_.motion.begin_update(clock_, clock_ + simulated, time);
    run(clock_ + simulated, means, silent);
}

void Instance::run(Flicks end, Means& means, bool silent) {
    for (Emitter& emitter : emitters_) {
        if (emitter.plan().in_family) continue;
        act_on(emitter, clock_, end, means, silent,
               [](Emitter& own, const Stretch& all) { own.advance(all); });
    }
    if (!plan_->families.empty()) run_families(clock_, end, means, silent);
    clock_ = end;
    count_living();
}

// A step at a time and parents first, so that each child finds all of its litters waiting.
void Instance::run_families(Flicks from, Flicks to, Means& means, bool silent) {
    const Flicks step = plan_->graph.step;
    const auto refill =
        static_cast<std::size_t>(step * Flicks{Budget::cascade} / graph::flicks_per_second);
    const auto is_over = [&](std::uint32_t member) { return emitters_[member].finished(from); };
    do {
        if (to - from > step && std::ranges::all_of(plan_->families, is_over)) return;
        const Flicks next = std::min(to, (from / step + 1) * step);
        if (next > from && from % step == 0) purse_ = std::min(purse_ + refill, Budget::cascade);
        for (const std::uint32_t member : plan_->families) {
            act_on(emitters_[member], from, next, means, silent,
                   [](Emitter& own, const Stretch& stretch) { own.pass(stretch); });
        }
        means.workspace.litters.clear();
        means.workspace.inheritance.clear();
        from = next;
    } while (from < to);
}

template <class Act>
void Instance::act_on(Emitter& emitter, Flicks from, Flicks to, Means& means, bool silent,
                      Act act) {
    const Zone zone(means.workspace, Profiler::Work::Update, *plan_, emitter.plan());
    const Context own{plan_->graph, emitter.plan(), controls_, emitter.flock().held,
                      means.workspace};
    act(emitter,
        {own, emitter.flock(), means.budget, purse_, silent ? nullptr : &outbox_, from, to});
}

bool Instance::is_spent() const {
    if (persistent_ && !stopped_at_) return false;
    return std::ranges::all_of(emitters_, [this](const Emitter& e) { return e.finished(clock_); });
}

std::uint64_t Instance::dropped_births() const {
    std::uint64_t count = dropped_before_;
    for (const Emitter& emitter : emitters_) count += emitter.flock().dropped;
    return count;
}

bool Instance::can_skip(Flicks max_catch_up) const {
    // Skipping still replays one life, which must not itself take without end.
    constexpr Flicks replay_factor = 60;
    return std::ranges::all_of(emitters_, [&](const Emitter& emitter) {
        const EmitterPlan& plan = emitter.plan();
        return (plan.skippable && plan.graph.longest_life / replay_factor <= max_catch_up) ||
               emitter.finished(clock_);
    });
}

void Instance::count_living() {
    living_ = 0;
    for (const Emitter& emitter : emitters_) living_ += emitter.particles().living();
}

std::span<const Message> Instance::sorted_messages() {
    std::ranges::sort(
        outbox_, {}, [](const Message& m) { return std::tuple(m.time, m.emitter, m.id, m.event); });
    return outbox_;
}

}  // namespace mote::simulation
