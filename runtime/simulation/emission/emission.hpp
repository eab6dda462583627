// Decides when an emitter's particles are born, and numbers them.
#pragma once

#include "runtime/simulation/emission/burst_schedule.hpp"
#include "runtime/simulation/emission/population.hpp"
#include "runtime/simulation/emission/rate_clock.hpp"
#include "runtime/simulation/emission/spawner.hpp"
#include "runtime/simulation/emission/waiting_children.hpp"

namespace mote::simulation {

class Emission {
public:
    Emission(const EmitterPlan& plan, Allocator memory)
        : bursts_(plan.graph, memory), population_(plan, memory), waiting_(memory) {}

    // Gives the interval's births, and any that are still due as it begins. For `deaths`, see
    // Spawner.
    void emit(const Interval& interval, Array<Death>& deaths);
    // Only counts them, in constant time, and takes all particles to be gone. It is exact for a
    // skippable plan.
    void skip(const Context& context, Flicks from, Flicks to);
    // Births out of turn, at the interval's end. Not for a population or a child.
    void emit_extra(const Interval& interval, Array<Death>& deaths, std::uint32_t count);
    // For a particle that the world's budget took.
    void note(const Context& context, const Death& death);

    void trigger(const Context& context, std::uint32_t name, Flicks now,
                 const std::optional<Pose>& pose);
    void stop(const graph::Emitter& emitter);
    void start(const Context& context, Flicks now);
    bool is_stopped() const { return stopped_; }
    Word next_id() const { return next_id_; }
    Word rounds() const { return rounds_; }
    bool is_over(const EmitterPlan& plan, Flicks now) const;

    template <class Archive>
    void transfer(Archive& archive, const EmitterPlan& plan, Flicks now) {
        archive(next_id_, opened_, stopped_, counted_, rate_, population_);
        bursts_.transfer(archive, plan.graph, stopped_ ? 0 : now);
        if (archive.version() > 1 && plan.graph.is_child) waiting_.transfer(archive, now);
        // A schedule that had fallen behind would take without end to catch up.
        const bool runs = !stopped_ && now < plan.end();
        archive.require(counted_ >= 0 && counted_ <= now + 1 && rate_.is_sound(runs ? now : 0));
        archive.require(!plan.throttles() || !runs || counted_ >= now);
    }

private:
    void read_controls(const Context& context, Flicks from, Flicks to);
    void emit_by_rate(const EmitterPlan& plan, Flicks before, Spawner& spawner);
    void emit_throttled(Flicks before, Spawner& spawner);
    // Several births are a source of their own; a single one has the given source.
    void emit_round(const BurstRound& round, Spawner& spawner, Word source = 0,
                    const Parentage* parentage = nullptr);
    void emit_aimed(const Interval& interval, Array<Death>& deaths, const BurstRound& round);
    void send_cues(const Interval& interval);
    void emit_rebirths(const Interval& interval, Array<Death>& deaths, Spawner& spawner);
    void emit_children(const Interval& interval, Spawner& spawner);

    RateClock rate_;
    Word next_id_ = 0;
    Word rounds_ = 0;  // of bursts; only for statistics, so not in a snapshot
    bool opened_ = false;
    bool stopped_ = false;
    Flicks counted_ = 0;  // with a throttle: the time up to which the rate has run or waited
    BurstSchedule bursts_;
    Population population_;
    WaitingChildren waiting_;
};

}  // namespace mote::simulation
