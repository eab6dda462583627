// Decides when an emitter's particles are born, and numbers them.
#pragma once

#include "runtime/simulation/burst_schedule.hpp"
#include "runtime/simulation/nursery.hpp"
#include "runtime/simulation/population.hpp"
#include "runtime/simulation/rate_clock.hpp"

namespace mote::simulation {

class Emission {
public:
    explicit Emission(const graph::Emitter& emitter)
        : bursts_(emitter), population_(emitter.population), throttled_(emitter.throttle) {}

    // Gives the births after `from` and up to `to`, and any that are still due at `from`.
    void emit(const Context& context, Flicks from, Flicks to, Nursery& nursery);
    // Only counts them, in constant time. For a skippable plan.
    void skip(const Context& context, Flicks from, Flicks to);

    void trigger(const Context& context, std::uint32_t name, Flicks now);
    void stop();
    bool is_over(const EmitterPlan& plan, Flicks now) const;

private:
    void read_controls(const Context& context, Flicks from, Flicks to);
    void emit_by_rate(Flicks before, Nursery& nursery);
    void emit_throttled(Flicks before, Nursery& nursery);
    void emit_volley(const Volley& volley, Nursery& nursery);
    void emit_rebirths(const Context& context, Flicks to, Nursery& nursery);

    RateClock rate_;
    BurstSchedule bursts_;
    Population population_;
    graph::Word next_id_ = 0;
    bool throttled_;
    Flicks counted_ = 0;  // with a throttle: the time up to which the rate has run or waited
    bool opened_ = false;
    bool stopped_ = false;
};

}  // namespace mote::simulation
