#include "runtime/simulation/emission.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {
namespace {

using graph::Pace;
using graph::Sink;

// A rate that changes is read in the middle of each step, which counts a steady ramp exactly.
Moment middle_of_step(const Context& context, Flicks within) {
    const Flicks length = context.effect.step;
    const Flicks step = within / length;
    const Flicks begin = std::max(step * length, context.plan.graph.delay);
    const Flicks end = std::min((step + 1) * length, context.plan.end());
    return {begin + (end - begin) / 2, step};
}

}  // namespace

void Emission::emit(const Stretch& stretch) {
    const Context& context = stretch.context;
    const EmitterPlan& plan = context.plan;
    if (stopped_) {
        for (const Death& death : context.workspace.deaths) note(context, death);
        return;
    }
    Nursery nursery(stretch);
    if (plan.graph.is_child) return emit_litters(stretch, nursery);
    read_controls(context, stretch.from, stretch.to);
    if (plan.graph.population > 0) return emit_rebirths(stretch, nursery);
    while (const auto volley = bursts_.empty() ? std::nullopt : bursts_.take(context, stretch.to)) {
        emit_by_rate(plan, std::min(volley->time, plan.end()), nursery);
        emit_volley(*volley, nursery);
    }
    emit_by_rate(plan, std::min(stretch.to + 1, plan.end()), nursery);
    nursery.deliver();
}

void Emission::emit_extra(const Stretch& stretch, std::uint32_t count) {
    Nursery nursery(stretch);
    emit_volley({stretch.to, count}, nursery);
    nursery.deliver();
}

void Emission::note(const Context& context, const Death& death) {
    if (context.plan.graph.population > 0) population_.note(death, context.effect.step);
}

void Emission::skip(const Context& context, Flicks from, Flicks to) {
    if (!stopped_) read_controls(context, from, to);
    if (opened_) population_.open(to + 1);
    if (stopped_) return;
    counted_ = to + 1;
    const std::uint64_t by_rate = rate_.take_before(std::min(to + 1, context.plan.end()));
    next_id_ += static_cast<Word>(by_rate + bursts_.skip(context, to));
}

void Emission::trigger(const Context& context, std::uint32_t name, Flicks now) {
    if (!stopped_) bursts_.trigger(context, name, now);
}

void Emission::stop(const graph::Emitter& emitter) {
    stopped_ = !emitter.is_child;
    bursts_.cancel_triggered(emitter);
}

// What would have been born meanwhile is forgotten, and uses no ids.
void Emission::start(const Context& context, Flicks now) {
    if (!std::exchange(stopped_, false)) return;
    rate_.take_before(now + 1);
    counted_ = now + 1;
    bursts_.skip(context, now);
    population_.resume(now);
}

bool Emission::is_over(const EmitterPlan& plan, Flicks now) const {
    if (stopped_) return true;
    const auto triggered = [](const graph::Burst& burst) { return burst.trigger.has_value(); };
    return (plan.graph.emission.empty() || now >= plan.end()) && bursts_.empty() &&
           std::ranges::none_of(plan.graph.bursts, triggered);
}

void Emission::read_controls(const Context& context, Flicks from, Flicks to) {
    const EmitterPlan& plan = context.plan;
    const Flicks now = std::max(from, plan.graph.delay);
    const bool settled = opened_ && plan.emission_pace <= Pace::Instance;
    if (settled || plan.graph.emission.empty() || now > to || now >= plan.end()) return;

    begin(plan.emission, context, middle_of_step(context, now));
    const double wanted = graph::intended(uniform_result(context, Sink::Rate));
    const double rate = wanted > 0 ? std::min(wanted, graph::limits::rate) : 0;
    population_.set_limit(uniform_result(context, Sink::Population), now);
    if (opened_) return rate_.set_rate(rate, now);
    opened_ = true;
    rate_.open(rate, now);
    population_.open(now);
}

void Emission::emit_by_rate(const EmitterPlan& plan, Flicks before, Nursery& nursery) {
    if (plan.throttles()) return emit_throttled(before, nursery);
    while (rate_.next() < before) {
        const Flicks room_at = nursery.full_until(rate_.next());
        if (room_at > rate_.next()) {
            const std::uint64_t dropped = rate_.take_before(std::min(room_at, before));
            next_id_ += static_cast<Word>(dropped);
            nursery.drop(dropped);
        } else {
            nursery.add(rate_.next(), next_id_++, 0, 1);
            rate_.take();
        }
    }
}

// The rate's total stands still from the birth that fills the cap until the next death.
void Emission::emit_throttled(Flicks before, Nursery& nursery) {
    while (counted_ < before && rate_.next() < graph::forever) {
        if (nursery.may_be_full()) nursery.deliver();
        const Flicks room_at = std::min(nursery.full_until(counted_), before);
        rate_.wait(room_at - counted_);
        counted_ = std::min(rate_.next(), before);
        if (counted_ == before) return;
        nursery.add(counted_, next_id_++, 0, 1);
        rate_.take();
    }
    counted_ = std::max(counted_, before);
}

void Emission::emit_volley(const Volley& volley, Nursery& nursery, Word source,
                           const Heritage* heritage) {
    if (volley.count > 1) source = (next_id_ + 1) * 0x9E3779B1;
    std::uint32_t index = 0;
    for (; index < volley.count && nursery.full_until(volley.time) == volley.time; ++index) {
        nursery.add(volley.time, next_id_ + index, index, volley.count, source, heritage);
    }
    nursery.drop(volley.count - index);
    next_id_ += volley.count;
}

void Emission::emit_rebirths(const Stretch& stretch, Nursery& nursery) {
    Workspace& workspace = stretch.context.workspace;
    const auto note_deaths = [&] {
        for (const Death& death : workspace.deaths) note(stretch.context, death);
        workspace.deaths.clear();
    };
    population_.set_quality(nursery.quality(), stretch.from);
    // The last flick may end the step, and so be the next chance of a slot that was born and died
    // in it. All that falls on that flick is ordered together.
    for (const Flicks until : {stretch.to - 1, stretch.to}) {
        note_deaths();
        population_.take(std::min(until, stretch.plan().end() - 1), workspace.rebirths);
        for (const Birth& due : workspace.rebirths)
            nursery.add(std::max(due.time, stretch.from), due.id, due.index, due.count);
        nursery.deliver();
    }
    note_deaths();
}

void Emission::emit_litters(const Stretch& stretch, Nursery& nursery) {
    Workspace& workspace = stretch.context.workspace;
    Array<Litter>& litters = workspace.own_litters;
    litters.clear();
    for (const Litter& litter : workspace.litters) {
        if (litter.child == stretch.plan().number) litters.push_back(litter);
    }
    std::ranges::sort(litters, {}, [](const Litter& l) {
        return std::tuple(l.time, l.parent, l.parent_id, l.event);
    });
    const std::uint32_t members = stretch.plan().members;
    for (const Litter& litter : litters) {
        // A ring's counts are of particles.
        const bool is_ring =
            stretch.plan().graph.springs && stretch.plan().graph.springs->branching == 0;
        const std::uint32_t wanted = is_ring ? litter.count / members : litter.count;
        const auto count =
            static_cast<std::uint32_t>(std::min<std::size_t>(wanted, stretch.purse / members));
        stretch.purse -= std::size_t{count} * members;
        nursery.drop(wanted - count);
        const Heritage heritage{litter.key, &workspace.inheritance[litter.values], litter.thinned};
        emit_volley({litter.time, count}, nursery, litter.source, &heritage);
    }
    nursery.deliver();
}

}  // namespace mote::simulation
