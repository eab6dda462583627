// Small instances of one effect pass an update together, an emitter at a time, so that its programs
// run once for them all.
#include "runtime/simulation/collision/path_finder.hpp"
#include "runtime/simulation/emission/newborns.hpp"
#include "runtime/simulation/instance/instance.hpp"
#include "system/hints.hpp"

namespace mote::simulation {
namespace {

// Fewer instances than this run their programs quicker by themselves.
constexpr std::size_t least_to_share = 3;

bool shares_steps(std::span<const Advancing> all, const EmitterPlan& plan) {
    return plan.divisible && !plan.graph.step.empty() && all.size() >= least_to_share;
}

// They wait mostly for memory, so what comes next is fetched meanwhile.
template <class Visit>
void for_each_ahead(std::span<Advancing> all, const EmitterPlan& plan, bool fetches, Visit visit) {
    const auto ahead = [&](std::size_t i) {
        const bool is_wanted =
            fetches && i < all.size() && !all[i].instance->is_finished(plan.number);
        return is_wanted ? &all[i].instance->emitters()[plan.number] : nullptr;
    };
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const Emitter* later = ahead(i + 4)) prefetch(later);
        if (const Emitter* soon = ahead(i + 2)) soon->particles().prefetch(plan.step.mixed.columns);
        if (!all[i].instance->is_finished(plan.number)) visit(all[i], *all[i].instance);
    }
}

}  // namespace

void Instance::advance_together(std::span<Advancing> all, Workspace& workspace) {
    if (all.empty()) return;
    const EffectPlan& effect = *all.front().instance->plan_;
    const Flicks step = effect.graph.step;
    for (bool is_first = true; !all.empty(); is_first = false) {
        for (Advancing& one : all)
            one.next = effect.ticks ? std::min(one.end, (one.instance->clock_ / step + 1) * step)
                                    : one.end;
        if (effect.asks_host) pass_asking_host(all, workspace);
        for (const EmitterPlan& plan :
             std::span(effect.emitters).first(effect.asks_host ? 0 : effect.emitters.size())) {
            const Zone zone(workspace, Profiler::Work::Update, effect, plan);
            if (shares_steps(all, plan)) step_together(all, plan, workspace);
            if (!plan.in_family && (plan.ticks || is_first)) pass_together(all, plan, workspace);
        }
        std::size_t left = 0;
        for (Advancing& one : all) {
            Instance& instance = *one.instance;
            if (!effect.families.empty() && !effect.asks_host) {
                UpdateContext update{workspace, one.budget};
                EventResults results = instance.to_game(update);
                instance.run_families(instance.clock_, one.next, update, results);
                one.budget = update.budget;
            }
            instance.clock_ = one.next;
            if (one.next < one.end) {
                all[left++] = one;
            } else {
                instance.count_unfinished();
            }
        }
        all = all.first(left);
    }
}

// Families too go an emitter at a time, so that the host gets the questions of all instances at
// once.
void Instance::pass_asking_host(std::span<Advancing> all, Workspace& workspace) {
    const EffectPlan& effect = *all.front().instance->plan_;
    Array<EventResults> results(&workspace.scratch);
    results.reserve(all.size());
    for (Advancing& one : all) {
        results.emplace_back(&one.instance->outbox_, &workspace.scratch);
        if (!effect.families.empty()) one.instance->refill_cascade(one.instance->clock_);
    }
    const auto pass = [&](const EmitterPlan& plan) {
        const Zone zone(workspace, Profiler::Work::Update, effect, plan);
        const auto for_each = [&](PathFinder* paths, auto act) {
            for (std::size_t i = 0; i < all.size(); ++i) {
                Instance& instance = *all[i].instance;
                Emitter& emitter = instance.emitters_[plan.number];
                if (instance.is_finished(plan.number)) continue;
                const Context context = instance.context(emitter, workspace);
                act(emitter, {context, emitter.state(), all[i].budget, instance.cascade_room_,
                              results[i], instance.clock_, all[i].next, nullptr, paths});
            }
            if (paths != nullptr) paths->finish();
        };
        // Occasions within a life must know at once where that ends.
        if (!graph::asks_host(plan.graph) || plan.watches(graph::Occasion::Life))
            return for_each(nullptr, [&plan](Emitter& own, const Interval& now) {
                plan.in_family ? own.pass(now) : own.advance(now);
            });
        PathFinder paths(effect.graph, plan, workspace);
        for_each(&paths, [](Emitter& own, const Interval& now) { own.step_early(now); });
        for_each(&paths, [](Emitter& own, const Interval& now) { own.give_births(now); });
        for_each(&paths, [](Emitter& own, const Interval& now) { own.settle(now); });
    };
    for (const EmitterPlan& plan : effect.emitters) {
        if (!plan.in_family) pass(plan);
    }
    for (const std::uint32_t member : effect.families) pass(effect.emitters[member]);
}

void Instance::step_together(std::span<Advancing> all, const EmitterPlan& plan,
                             Workspace& workspace) {
    const Flicks step = all.front().instance->plan_->graph.step;
    SharedSteps steps(plan, workspace);
    EventResults none(nullptr, &workspace.scratch);
    for_each_ahead(all, plan, true, [&](Advancing& one, Instance& instance) {
        Emitter& emitter = instance.emitters_[plan.number];
        const Flicks from = instance.clock_;
        if (from % step != 0 || emitter.particles().living() == 0 ||
            emitter.particles().size() > SharedBlock::worth_copying)
            return;
        const Context context = instance.context(emitter, workspace);
        emitter.share_step(
            {context, emitter.state(), one.budget, instance.cascade_room_, none, from, one.next},
            Moment::starting(from / step, step), steps);
    });
    steps.finish();
}

void Instance::pass_together(std::span<Advancing> all, const EmitterPlan& plan,
                             Workspace& workspace) {
    std::optional<SharedBirths> births;
    if (plan.shared_births && all.size() >= least_to_share) births.emplace(plan, workspace);
    EventResults none(nullptr, &workspace.scratch);  // only a family has any
    for_each_ahead(all, plan, !shares_steps(all, plan), [&](Advancing& one, Instance& instance) {
        Emitter& emitter = instance.emitters_[plan.number];
        if (emitter.finished(instance.clock_)) return;
        const Context context = instance.context(emitter, workspace);
        const Interval interval{context,
                                emitter.state(),
                                one.budget,
                                instance.cascade_room_,
                                none,
                                instance.clock_,
                                plan.ticks ? one.next : one.end,
                                births ? &*births : nullptr};
        plan.ticks ? emitter.pass(interval) : emitter.advance(interval);
    });
    if (births) births->deliver();
}

}  // namespace mote::simulation
