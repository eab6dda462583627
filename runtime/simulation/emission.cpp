#include "runtime/simulation/emission.hpp"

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

void Emission::emit(const Context& context, Flicks from, Flicks to, Nursery& nursery) {
    if (stopped_) return;
    read_controls(context, from, to);
    if (context.plan.graph.population > 0) return emit_rebirths(context, to, nursery);
    const Flicks end = context.plan.end();
    while (const auto volley = bursts_.take(context, to)) {
        emit_by_rate(std::min(volley->time, end), nursery);
        emit_volley(*volley, nursery);
    }
    emit_by_rate(std::min(to + 1, end), nursery);
    nursery.deliver();
}

void Emission::skip(const Context& context, Flicks from, Flicks to) {
    if (stopped_) return;
    read_controls(context, from, to);
    const std::uint64_t by_rate = rate_.take_before(std::min(to + 1, context.plan.end()));
    next_id_ += static_cast<Word>(by_rate + bursts_.skip(context, to));
}

void Emission::trigger(const Context& context, std::uint32_t name, Flicks now) {
    if (!stopped_) bursts_.trigger(context, name, now);
}

void Emission::stop() {
    stopped_ = true;
    bursts_.cancel();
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

void Emission::emit_by_rate(Flicks before, Nursery& nursery) {
    if (throttled_) return emit_throttled(before, nursery);
    while (rate_.next() < before) {
        const Flicks room_at = nursery.full_until(rate_.next());
        if (room_at > rate_.next()) {
            const std::uint64_t dropped = rate_.take_before(std::min(room_at, before));
            next_id_ += static_cast<Word>(dropped);
            nursery.drop(dropped);
        } else {
            nursery.add({rate_.next(), next_id_++, 0, 1});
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
        nursery.add({counted_, next_id_++, 0, 1});
        rate_.take();
    }
    counted_ = std::max(counted_, before);
}

void Emission::emit_volley(const Volley& volley, Nursery& nursery) {
    std::uint32_t index = 0;
    for (; index < volley.count && nursery.full_until(volley.time) == volley.time; ++index) {
        nursery.add({volley.time, next_id_ + index, index, volley.count});
    }
    nursery.drop(volley.count - index);
    next_id_ += volley.count;
}

void Emission::emit_rebirths(const Context& context, Flicks to, Nursery& nursery) {
    std::vector<Death>& deaths = context.workspace.deaths;
    const auto note_deaths = [&] {
        for (const Death& death : deaths) population_.note(death, context.effect.step);
        deaths.clear();
    };
    // The last flick may end the step, and so be the next chance of a slot that was born and died
    // in it. All that falls on that flick is ordered together.
    for (const Flicks until : {to - 1, to}) {
        note_deaths();
        for (const Birth& birth : population_.take(std::min(until, context.plan.end() - 1))) {
            nursery.add(birth);
        }
        nursery.deliver();
    }
    note_deaths();
}

}  // namespace mote::simulation
