#include "runtime/simulation/emission/emission.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "runtime/simulation/programs/execution.hpp"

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

void Emission::emit(const Interval& interval, Array<Death>& deaths) {
    const Context& context = interval.context;
    const EmitterPlan& plan = context.plan;
    if (stopped_) {
        for (const Death& death : deaths) note(context, death);
        return;
    }
    read_controls(context, interval.from, interval.to);
    const bool has_only_a_rate = !plan.graph.is_child && !plan.counts_deaths() && bursts_.empty();
    if (has_only_a_rate && rate_.next() > interval.to) return;
    if (plan.graph.cue) return send_cues(interval);
    Spawner spawner(interval, deaths);
    if (plan.graph.is_child) return emit_children(interval, spawner);
    if (plan.graph.population > 0) return emit_rebirths(interval, deaths, spawner);
    while (const auto round = bursts_.empty() ? std::nullopt : bursts_.take(context, interval.to)) {
        emit_by_rate(plan, std::min(round->time, plan.end()), spawner);
        if (round->pose) spawner.deliver();
        round->pose ? emit_aimed(interval, deaths, *round) : emit_round(*round, spawner);
    }
    emit_by_rate(plan, std::min(interval.to + 1, plan.end()), spawner);
    spawner.deliver(interval.shared_births);
}

void Emission::emit_extra(const Interval& interval, Array<Death>& deaths, std::uint32_t count) {
    Spawner spawner(interval, deaths);
    emit_round({interval.to, count}, spawner);
    spawner.deliver();
}

void Emission::emit_aimed(const Interval& interval, Array<Death>& deaths, const BurstRound& round) {
    const Context& own = interval.context;
    Controls aimed = own.controls.copy(own.scratch());
    aimed.placement = Placement(*round.pose, own.controls.placement.velocity());
    const Context context{own.effect, own.plan, aimed, own.held, own.workspace};
    const Interval there{
        context,       interval.state, interval.budget, interval.cascade_room, interval.results,
        interval.from, interval.to,    nullptr,         interval.shared_paths};
    Spawner spawner(there, deaths);
    emit_round(round, spawner);
    spawner.deliver();
}

void Emission::send_cues(const Interval& interval) {
    const EmitterPlan& plan = interval.plan();
    while (const auto round = bursts_.take(interval.context, interval.to)) {
        const Word id = next_id_++;
        if (interval.results.outbox == nullptr || interval.cascade_room == 0) continue;
        --interval.cascade_room;
        interval.results.outbox->push_back(
            {.time = round->time,
             .emitter = plan.number,
             .id = id,
             .position = round->pose ? glm::vec3(round->pose->place) : round->place,
             .name = *plan.graph.cue,
             .value = round->value});
    }
}

void Emission::note(const Context& context, const Death& death) {
    if (context.plan.graph.population > 0) population_.note(death, context.effect.step);
}

void Emission::skip(const Context& context, Flicks from, Flicks to) {
    if (!stopped_) read_controls(context, from, to);
    waiting_.clear();
    if (opened_) population_.open(to + 1);
    if (stopped_) return;
    counted_ = to + 1;
    const std::uint64_t by_rate = rate_.take_before(std::min(to + 1, context.plan.end()));
    next_id_ += static_cast<Word>(by_rate + bursts_.skip(context, to));
}

void Emission::trigger(const Context& context, std::uint32_t name, Flicks now,
                       const std::optional<Pose>& pose) {
    if (!stopped_) bursts_.trigger(context, name, now, pose);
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
    if (plan.graph.is_child) return waiting_.empty();
    return (plan.graph.emission.empty() || now >= plan.end()) && bursts_.empty() &&
           !plan.awaits_triggers;
}

void Emission::read_controls(const Context& context, Flicks from, Flicks to) {
    const EmitterPlan& plan = context.plan;
    const Flicks now = std::max(from, plan.graph.delay);
    const bool settled = opened_ && plan.emission_pace <= Pace::Instance;
    if (settled || plan.graph.emission.empty() || plan.graph.is_child || now > to ||
        now >= plan.end())
        return;

    const Execution controls(plan.emission, context, middle_of_step(context, now));
    const double wanted = graph::intended(controls.number(Sink::Rate));
    const double rate = wanted > 0 ? std::min(wanted, graph::limits::rate) : 0;
    population_.set_limit(controls.number(Sink::Population), now);
    if (opened_) return rate_.set_rate(rate, now);
    opened_ = true;
    rate_.open(rate, now);
    population_.open(now);
}

void Emission::emit_by_rate(const EmitterPlan& plan, Flicks before, Spawner& spawner) {
    if (plan.throttles()) return emit_throttled(before, spawner);
    while (rate_.next() < before) {
        const Flicks room_at = spawner.full_until(rate_.next());
        if (room_at > rate_.next()) {
            const std::uint64_t dropped = rate_.take_before(std::min(room_at, before));
            next_id_ += static_cast<Word>(dropped);
            spawner.drop(dropped);
        } else {
            spawner.add(rate_.next(), next_id_++, 0, 1);
            rate_.take();
        }
    }
}

// The rate's total stands still from the birth that fills the cap until the next death.
void Emission::emit_throttled(Flicks before, Spawner& spawner) {
    while (counted_ < before && rate_.next() < graph::forever) {
        if (spawner.may_be_full()) spawner.deliver();
        const Flicks room_at = std::min(spawner.full_until(counted_), before);
        rate_.wait(room_at - counted_);
        counted_ = std::min(rate_.next(), before);
        if (counted_ == before) return;
        spawner.add(counted_, next_id_++, 0, 1);
        rate_.take();
    }
    counted_ = std::max(counted_, before);
}

void Emission::emit_round(const BurstRound& round, Spawner& spawner, Word source,
                          const Parentage* parentage) {
    if (round.count > 1) source = (next_id_ + 1) * 0x9E3779B1;
    std::uint32_t index = 0;
    for (; index < round.count && spawner.full_until(round.time) == round.time; ++index) {
        spawner.add(round.time, next_id_ + index, index, round.count, source, parentage);
    }
    spawner.drop(round.count - index);
    next_id_ += round.count;
    rounds_ += round.count > 0 ? 1 : 0;
}

void Emission::emit_rebirths(const Interval& interval, Array<Death>& deaths, Spawner& spawner) {
    Array<Birth> rebirths(interval.context.scratch());
    const auto note_deaths = [&] {
        for (const Death& death : deaths) note(interval.context, death);
        deaths.clear();
    };
    population_.set_quality(spawner.quality(), interval.from);
    // The last flick may end the step, and so be the next chance of a slot that was born and died
    // in it. All that falls on that flick is ordered together.
    for (const Flicks until : {interval.to - 1, interval.to}) {
        note_deaths();
        population_.take(std::min(until, interval.plan().end() - 1), rebirths);
        for (const Birth& due : rebirths)
            spawner.add(std::max(due.time, interval.from), due.id, due.index, due.count);
        spawner.deliver();
    }
    note_deaths();
}

void Emission::emit_children(const Interval& interval, Spawner& spawner) {
    Array<ChildBurst> own(interval.context.scratch());
    for (const ChildBurst& burst : interval.results.children) {
        if (burst.child == interval.plan().number && !burst.is_nest) own.push_back(burst);
    }
    if (!own.empty() || !waiting_.empty()) waiting_.exchange(interval, own);
    std::ranges::sort(own, {}, [](const ChildBurst& burst) {
        return std::tuple(burst.time, burst.parent, burst.parent_id, burst.event, burst.key);
    });
    const std::uint32_t members = interval.plan().members;
    for (const ChildBurst& burst : own) {
        // A ring's counts are of particles.
        const bool is_ring =
            interval.plan().graph.springs && interval.plan().graph.springs->branching == 0;
        const std::uint32_t wanted = is_ring ? burst.count / members : burst.count;
        const auto count = static_cast<std::uint32_t>(
            std::min<std::size_t>(wanted, interval.cascade_room / members));
        interval.cascade_room -= std::size_t{count} * members;
        spawner.drop(wanted - count);
        const Parentage parentage{burst.key, &interval.results.inherited[burst.values],
                                  burst.thinned, Track::name_of(burst.parent, burst.parent_id)};
        emit_round({burst.time, count}, spawner, burst.source, &parentage);
    }
    spawner.deliver();
}

}  // namespace mote::simulation
