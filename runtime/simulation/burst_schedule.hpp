// The moments at which an emitter's bursts fire.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

struct Volley {
    Flicks time;
    std::uint32_t count;
};

class BurstSchedule {
public:
    explicit BurstSchedule(const graph::Emitter& emitter);

    void trigger(const Context& context, std::uint32_t name, Flicks now);
    void cancel() { series_.clear(); }
    bool empty() const { return series_.empty(); }

    // The earliest volley at or before `until`. Of simultaneous ones, the first declared.
    std::optional<Volley> take(const Context& context, Flicks until);
    // Takes all those volleys in constant time, and returns their births. For bursts whose
    // programs do not read the clock or the round.
    std::uint64_t skip(const Context& context, Flicks until);

private:
    // The rounds of one burst in one cycle of the loop, or after one trigger.
    struct Series {
        std::uint32_t burst;
        Flicks next;                    // its next round; or, before that is drawn, its start
        Flicks end;                     // rounds fall before this
        std::uint64_t rounds_left = 0;  // 0 until it starts
    };

    struct Terms {
        Flicks time, interval;
        std::uint32_t count;
    };

    Terms draw_terms(const Context& context, const Series& series);
    static void start(const graph::Emitter& emitter, Series& series, const Terms& terms);
    static void pass_rounds(const graph::Emitter& emitter, Series& series, std::uint64_t rounds,
                            Flicks interval);
    void drop_ended();

    std::vector<Series> series_;
    std::vector<std::uint32_t> draws_;  // for each burst, so that ranges are drawn anew
};

}  // namespace mote::simulation
