#include "runtime/simulation/emission/burst_schedule.hpp"

#include <algorithm>

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {
namespace {

using graph::forever;
using graph::Sink;

std::uint64_t all_rounds(const graph::Burst& burst) {
    return burst.rounds == graph::repeat_forever ? ~std::uint64_t{0} : burst.rounds;
}

// How many of first, first + interval, ... lie before `end`, up to `most`.
std::uint64_t rounds_before(Flicks end, Flicks first, Flicks interval, std::uint64_t most) {
    if (first >= end) return 0;
    return std::min(most, static_cast<std::uint64_t>((end - 1 - first) / interval + 1));
}

}  // namespace

BurstSchedule::BurstSchedule(const graph::Emitter& emitter, Allocator memory)
    : series_(memory), draws_(emitter.bursts.size(), memory) {
    for (std::uint32_t burst = 0; burst < emitter.bursts.size(); ++burst) {
        if (emitter.bursts[burst].trigger) continue;
        series_.push_back(
            {burst, emitter.delay, std::min(emitter.delay + emitter.duration, forever)});
    }
}

void BurstSchedule::trigger(const Context& context, std::uint32_t name, Flicks now,
                            const std::optional<Pose>& pose) {
    const std::vector<graph::Burst>& bursts = context.plan.graph.bursts;
    for (std::uint32_t burst = 0; burst < bursts.size(); ++burst) {
        if (bursts[burst].trigger != name) continue;
        // An endless series starts over, or each trigger would add one for good.
        if (bursts[burst].rounds == graph::repeat_forever) {
            std::erase_if(series_, [burst](const Series& s) { return s.burst == burst; });
        }
        series_.push_back({burst, now, forever, 0, pose});
    }
}

void BurstSchedule::cancel_triggered(const graph::Emitter& emitter) {
    std::erase_if(series_, [&](const Series& series) {
        return emitter.bursts[series.burst].trigger.has_value();
    });
}

std::optional<BurstRound> BurstSchedule::take(const Context& context, Flicks until) {
    const graph::Emitter& emitter = context.plan.graph;
    std::optional<BurstRound> round;
    while (!round && !series_.empty()) {
        Series& series = *std::ranges::min_element(series_, {}, &Series::next);
        if (series.next > until) break;
        const Terms terms = draw_terms(context, series);
        if (series.rounds_left == 0) {
            start(emitter, series, terms);
        } else {
            round = {series.next, terms.count, series.pose, terms.value, terms.place};
            pass_rounds(emitter, series, 1, terms.interval);
        }
        drop_ended();
    }
    return round;
}

std::uint64_t BurstSchedule::skip(const Context& context, Flicks until) {
    const graph::Emitter& emitter = context.plan.graph;
    std::uint64_t births = 0;
    for (Series& series : series_) {
        const graph::Burst& burst = emitter.bursts[series.burst];
        const Terms terms = draw_terms(context, series);
        while (series.next <= until) {
            if (series.rounds_left > 0) {
                const std::uint64_t rounds =
                    rounds_before(std::min(series.end, until + 1), series.next, terms.interval,
                                  series.rounds_left);
                births += rounds * terms.count;
                pass_rounds(emitter, series, rounds, terms.interval);
                continue;
            }
            if (emitter.loop && !burst.trigger) {
                const Flicks cycles = (until - series.next) / emitter.duration;
                births +=
                    static_cast<std::uint64_t>(cycles) * terms.count *
                    rounds_before(emitter.duration, terms.time, terms.interval, all_rounds(burst));
                series.next += cycles * emitter.duration;
                series.end = series.next + emitter.duration;
            }
            start(emitter, series, terms);
        }
    }
    drop_ended();
    return births;
}

BurstSchedule::Terms BurstSchedule::draw_terms(const Context& context, const Series& series) {
    Moment moment = Moment::at(series.next, context.effect.step);
    moment.round = draws_[series.burst]++;
    const Execution terms(context.plan.bursts[series.burst], context, moment);
    const auto time = [&terms](Sink sink) {
        return graph::to_flicks(graph::intended(terms.number(sink)));
    };
    return {time(Sink::BurstTime),
            std::max(time(Sink::BurstInterval), graph::limits::shortest_period),
            graph::whole_count(terms.number(Sink::BurstCount), graph::limits::particles),
            terms.read(Sink::Value).as_finite(0), terms.vector(Sink::Position)[0]};
}

void BurstSchedule::start(const graph::Emitter& emitter, Series& series, const Terms& terms) {
    series.rounds_left = all_rounds(emitter.bursts[series.burst]);
    series.next += terms.time;
    pass_rounds(emitter, series, 0, 0);
}

void BurstSchedule::pass_rounds(const graph::Emitter& emitter, Series& series, std::uint64_t rounds,
                                Flicks interval) {
    series.rounds_left -= rounds;
    series.next += static_cast<Flicks>(rounds) * interval;
    if (series.rounds_left > 0 && series.next < series.end) return;
    series.rounds_left = 0;
    series.next = emitter.loop ? series.end : forever;
    series.end = std::min(series.next + emitter.duration, forever);
}

void BurstSchedule::drop_ended() {
    std::erase_if(series_, [](const Series& series) { return series.next >= forever; });
}

}  // namespace mote::simulation
