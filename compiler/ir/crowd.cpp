#include "compiler/ir/crowd.hpp"

#include <algorithm>

namespace mote::compiler {

using graph::Sink;
using graph::to_seconds;

Crowd estimate_crowd(const Draft& draft) {
    const graph::Emitter& emitter = draft.emitter;
    const double unbounded = std::numeric_limits<double>::infinity();
    const double duration = to_seconds(emitter.duration);
    const double window = emitter.loop ? unbounded : duration;
    const double longest = to_seconds(emitter.longest_life);
    const bool immortal = emitter.longest_life == graph::forever;
    const double mean_life = (to_seconds(emitter.shortest_life) + (immortal ? 0 : longest)) / 2;

    const Bounds rate = draft.bounds(draft.emission, Sink::Rate);
    const double filling =
        std::min(window, emitter.shortest_life == graph::forever ? 0 : mean_life);
    Crowd crowd{rate.high * std::min(window, longest) + 2, rate.middle(rate.low) * filling,
                rate.low * filling};

    for (std::size_t i = 0; i < emitter.bursts.size(); ++i) {
        const graph::Burst& burst = emitter.bursts[i];
        const Bounds count = draft.bounds(draft.bursts[i], Sink::BurstCount);
        const double interval = draft.bounds(draft.bursts[i], Sink::BurstInterval).low;
        const double all_rounds = burst.rounds == graph::repeat_forever ? unbounded : burst.rounds;
        const double rounds = std::min(all_rounds, longest / interval + 2);
        const double series = burst.trigger ? unbounded : emitter.loop ? longest / duration + 2 : 1;
        if (count.high > 0) crowd.most += count.high * rounds * series;
        crowd.usual += count.middle(count.low);
        crowd.needed = std::max(crowd.needed, count.low);
    }
    crowd.usual += emitter.population;
    return crowd;
}

}  // namespace mote::compiler
