#include "runtime/simulation/instance.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

// Seeds that share their high half stay distinct. The programs do the hashing.
Word fold_seed(std::uint64_t seed) {
    return static_cast<Word>(seed) * 0x9E3779B1 + static_cast<Word>(seed >> 32) * 0x85EBCA6B;
}

}  // namespace

Instance::Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
                   std::uint64_t seed)
    : plan_(std::move(plan)),
      controls_{
          fold_seed(seed), options.scale,
          Motion({options.position, std::remainder(options.angle / 360.0, 1.0)}, options.velocity),
          std::vector<double>(plan_->graph.parameters.size() * graph::slots_per_parameter)},
      emitters_(plan_->emitters.begin(), plan_->emitters.end()) {
    for (std::size_t i = 0; i < plan_->graph.parameters.size(); ++i) {
        set(i, plan_->graph.parameters[i].default_value);
    }
}

void Instance::set(std::size_t parameter, const Value& value) {
    const ParameterInfo& info = plan_->graph.parameters[parameter];
    std::size_t slot = parameter * graph::slots_per_parameter;
    for (double number : graph::to_slots(value)) {
        if (info.min) number = std::max(number, *info.min);
        if (info.max) number = std::min(number, *info.max);
        controls_.parameters[slot++] = number;
    }
}

void Instance::trigger(std::uint32_t name, Workspace& workspace, Budget& budget) {
    for (Emitter& emitter : emitters_) {
        emitter.emission().trigger(context(emitter, workspace), name, clock_);
    }
    settle(workspace, budget);
}

void Instance::stop() {
    for (Emitter& emitter : emitters_) emitter.emission().stop();
}

void Instance::settle(Workspace& workspace, Budget& budget) {
    for (Emitter& emitter : emitters_) {
        emitter.advance(context(emitter, workspace), clock_, clock_, budget);
    }
}

void Instance::advance(Flicks time, Flicks max_catch_up, Workspace& workspace, Budget& budget) {
    Flicks simulated = std::min(time, graph::forever - 1 - clock_);
    if (simulated > max_catch_up && !can_skip(max_catch_up)) simulated = max_catch_up;
    budget.dropped_seconds += graph::to_seconds(time - simulated);
    if (simulated == 0) return;

    const Flicks end = clock_ + simulated;
    controls_.motion.begin_update(clock_, end, time);
    for (Emitter& emitter : emitters_) {
        emitter.advance(context(emitter, workspace), clock_, end, budget);
    }
    clock_ = end;
}

std::size_t Instance::living() const {
    std::size_t count = 0;
    for (const Emitter& emitter : emitters_) count += emitter.particles().living();
    return count;
}

bool Instance::finished() const {
    return std::ranges::all_of(emitters_, [this](const Emitter& e) { return e.finished(clock_); });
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

}  // namespace mote::simulation
