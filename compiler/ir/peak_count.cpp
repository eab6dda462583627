#include "compiler/ir/peak_count.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using graph::Sink;
using graph::to_seconds;

// A value that only its property's range holds in tells nothing by its upper bound.
double typical(const Facts& facts) {
    return facts.usual.high < graph::limits::rate ? facts.usual.middle(0)
                                                  : std::max(facts.usual.low, 0.0);
}

// 0 for immortals, whose number has no peak.
double typical_life(const Draft& draft) {
    if (draft.emitter.spawn.find(Sink::Lifetime) != nullptr)
        return typical(draft.facts(draft.emitter.spawn, Sink::Lifetime));
    return draft.emitter.longest_life == graph::forever ? 0
                                                        : to_seconds(draft.emitter.longest_life);
}

}  // namespace

PeakCount estimate_peak_count(const Draft& draft) {
    const graph::Emitter& emitter = draft.emitter;
    const double unbounded = std::numeric_limits<double>::infinity();
    const double duration = to_seconds(emitter.duration);
    const double window = emitter.loop ? unbounded : duration;
    const double longest = to_seconds(emitter.longest_life);

    const Facts rate = draft.facts(draft.emitter.emission, Sink::Rate);
    const double filling = std::clamp(typical_life(draft), 0.0, window);
    PeakCount peak{rate.bounds.high * std::min(window, longest) + 2, typical(rate) * filling,
                   rate.usual.low * filling};

    for (const graph::Burst& burst : emitter.bursts) {
        const Facts count = draft.facts(burst.program, Sink::BurstCount);
        const double interval = draft.facts(burst.program, Sink::BurstInterval).bounds.low;
        const double all_rounds = burst.rounds == graph::repeat_forever ? unbounded : burst.rounds;
        const double rounds = std::min(all_rounds, longest / interval + 2);
        const double series = burst.trigger ? unbounded : emitter.loop ? longest / duration + 2 : 1;
        if (count.bounds.high > 0) peak.most += count.bounds.high * rounds * series;
        peak.usual += typical(count);
        peak.needed = std::max(peak.needed, count.usual.low);
    }
    peak.usual += emitter.population;
    return peak;
}

}  // namespace mote::compiler
