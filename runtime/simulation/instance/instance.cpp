#include "runtime/simulation/instance/instance.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/quaternion_geometric.hpp>
#include <tuple>
#include <utility>

#include "runtime/simulation/crowds/liquid.hpp"
#include "runtime/simulation/crowds/pairs.hpp"
#include "runtime/simulation/motion/stepping.hpp"

namespace mote::simulation {
namespace {

// Seeds that share their high half stay distinct. The programs do the hashing.
Word fold_seed(std::uint64_t seed) {
    return static_cast<Word>(seed) * 0x9E3779B1 + static_cast<Word>(seed >> 32) * 0x85EBCA6B;
}

}  // namespace

Instance::Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
                   std::uint64_t seed, GameUnits units, Allocator memory)
    : plan_(std::move(plan)),
      emitters_(memory),
      outbox_(memory),
      nested_(memory),
      controls_{fold_seed(seed),  options.scale,
                glm::dvec3(0),    {plan_->defaults.begin(), plan_->defaults.end(), memory},
                Placement(),      GameTerms(units, plan_->graph),
                options.user_data},
      given_(plan_->parameters.size(), memory),
      persistent_(options.persistent) {
    const GameTerms& terms = controls_.terms;
    const double turn =
        options.angle == 0 ? 0 : std::remainder(terms.angle_to_own(options.angle) / 360.0, 1.0);
    controls_.scale = terms.scale_to_own(options.scale);
    controls_.placement = Placement(
        {terms.to_own(options.position), turn, glm::normalize(glm::dquat(options.orientation))},
        terms.to_own(options.velocity));
    emitters_ = new_emitters();
}

// Those of the nests within it stay idle, and only say what is hidden.
Array<Emitter> Instance::new_emitters() const {
    Array<Emitter> emitters(emitters_.get_allocator());
    emitters.reserve(nest_plan().emitters.size());
    for (const std::uint32_t number : nest_plan().emitters) {
        Emitter& emitter = emitters.emplace_back(plan_->emitters[number], emitters.get_allocator());
        if (!plays(emitter)) emitter.emission().stop(emitter.plan().graph);
    }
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
    for (Instance& play : nested_) {
        const std::size_t before = play.living();
        play.evict(count, kind, workspace);
        count -= before - play.living();
    }
    for (std::size_t i = emitters_.size(); i-- > 0;) {
        if (kind == &LiveCount::all || emitters_[i].plan().expendable)
            count -= emitters_[i].evict(context(emitters_[i], workspace), count, clock_);
    }
    count_living();
}

void Instance::leave_gpu(Array<std::uint32_t>& lost) {
    for (Emitter& emitter : emitters_) {
        if (!emitter.leave_gpu(clock_)) lost.push_back(emitter.plan().number);
    }
    for (Instance& play : nested_) play.leave_gpu(lost);
    count_living();
}

void Instance::run(Flicks end, UpdateContext& update, EventResults results) {
    assert(end >= clock_);
    for (Emitter& emitter : emitters_) {
        if (emitter.plan().in_family) continue;
        act_on(emitter, clock_, end, update, results,
               [](Emitter& own, const Interval& all) { own.advance(all); });
    }
    if (nesting_.nest == 0 && !nested_.empty()) update.plays = count_plays();
    const bool has_run_plays =
        !nest_plan().families.empty() && run_families(clock_, end, update, results);
    if (!has_run_plays && !nested_.empty()) {
        run_plays(end, update, results);
        if (end / plan_->graph.step != clock_ / plan_->graph.step) remove_finished_plays(update);
    }
    clock_ = end;
    count_living();
}

// As an interval begins.
void Instance::refill_cascade(Flicks from) {
    const Flicks step = plan_->graph.step;
    const auto refill =
        static_cast<std::size_t>(step * Flicks{ParticleBudget::cascade} / graph::flicks_per_second);
    if (from % step == 0) cascade_room_ = std::min(cascade_room_ + refill, ParticleBudget::cascade);
}

// A step at a time and parents first, so that each child finds all of its child bursts waiting.
bool Instance::run_families(Flicks from, Flicks to, UpdateContext& update, EventResults& results) {
    const Flicks step = plan_->graph.step;
    const std::vector<std::uint32_t>& families = nest_plan().families;
    const auto is_over = [&](std::uint32_t member) {
        return emitters_[place_of(member)].finished(from);
    };
    do {
        if (to - from > step && std::ranges::all_of(families, is_over)) return false;
        const Flicks next = std::min(to, (from / step + 1) * step);
        if (next > from) refill_cascade(from);
        if (next > from && from % step == 0) {
            for (const CrowdRoll& roll : nest_plan().crowds)
                meet(roll, from, next, update, results);
        }
        for (const std::uint32_t member : families) {
            act_on(emitters_[place_of(member)], from, next, update, results,
                   [](Emitter& own, const Interval& interval) { own.pass(interval); });
        }
        if (!nest_plan().inner.empty()) {
            add_plays_of_events(results, update);
            run_plays(next, update, results);
            if (next % step == 0) remove_finished_plays(update);
        }
        results.forget_children();
        from = next;
    } while (from < to);
    return true;
}

void Instance::meet(const CrowdRoll& roll, Flicks from, Flicks to, UpdateContext& update,
                    EventResults& results) {
    const Moment moment = Moment::starting(from / plan_->graph.step, plan_->graph.step);
    Array<CrowdMember> members(&update.workspace.scratch);
    members.reserve(roll.members.size());
    for (const CrowdRoll::Entry entry : roll.members) {
        act_on(emitters_[place_of(entry.emitter)], from, to, update, results,
               [&](Emitter& own, const Interval& interval) {
                   if (own.particles().living() == 0) return;
                   own.prepare_step(interval, moment);
                   members.push_back(
                       {interval.context, own.state().particles, own.plan().crowds[entry.crowd]});
               });
    }
    if (members.empty()) return;
    const Zone zone(update.workspace, Profiler::Work::Update, *plan_, members.front().context.plan);
    (roll.kind == graph::Crowd::Kind::Liquid ? step_liquid : sum_over_pairs)(members, moment,
                                                                             update.workspace);
}

bool Instance::is_spent() const {
    if (persistent_ && !stopped_at_) return false;
    return std::ranges::all_of(emitters_,
                               [this](const Emitter& e) { return e.finished(clock_); }) &&
           are_plays_spent();
}

std::uint64_t Instance::dropped_births() const {
    std::uint64_t count = dropped_before_;
    for (const Emitter& emitter : emitters_) count += emitter.state().dropped;
    for (const Instance& play : nested_) count += play.dropped_births();
    return count;
}

bool Instance::can_skip(Flicks max_catch_up) const {
    return plan_->nests.size() == 1 && std::ranges::all_of(emitters_, [&](const Emitter& emitter) {
               return skips_within(emitter.plan(), max_catch_up) || emitter.finished(clock_);
           });
}

void Instance::count_living() {
    finished_ = 0;
    count_unfinished();
}

void Instance::count_unfinished() {
    living_ = {};
    for (const Instance& play : nested_) {
        living_.all += play.living_.all;
        living_.expendable += play.living_.expendable;
    }
    for (std::size_t i = 0; i < emitters_.size(); ++i) {
        if (is_finished(i)) continue;
        const Emitter& emitter = emitters_[i];
        living_.all += emitter.state().living();
        if (emitter.plan().expendable) living_.expendable += emitter.state().living();
        // A child seems finished whenever it is empty.
        if (i < 64 && !emitter.plan().in_family && emitter.finished(clock_))
            finished_ |= std::uint64_t{1} << i;
    }
}

std::span<const Message> Instance::sorted_messages() {
    std::ranges::sort(outbox_, {}, [](const Message& m) {
        return std::tuple(m.time, m.emitter, m.id, m.event, m.position.x, m.position.y,
                          m.position.z, m.value);
    });
    return outbox_;
}

}  // namespace mote::simulation
