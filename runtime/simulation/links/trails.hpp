// Remembers where particles have been, at times that are fixed on the instance's clock.
#pragma once

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

// Takes a sample of every particle, if the interval ends at the time for one.
void record_trails(const Interval& interval);

// For particles that have had no trail so far: theirs begin where they are now.
void begin_trails(const Context& context, Particles& particles, const Moment& now);

// Lets go of the dead whose trails have drained.
void release_trails(const Interval& interval);

// Traces trails into one block, and runs a strip's profile on their points together.
class Tracer {
public:
    Tracer(const Context& context, const machine::Routine& profile, const Particles& particles,
           const Moment& now);

    // Whether another trail might not fit.
    bool is_full() const { return gathered_.room() <= layout_.samples; }
    // A particle's trail, if it has one. `head` is where a living one is now.
    void add(std::size_t lane, glm::vec3 head, float seconds);
    // Gives the points that were added, each trail's from its head on, and works out their
    // looks. Both hold until the next add.
    std::span<const TrailPoint> run();
    const Execution& looks() const { return profile_; }

private:
    std::size_t trace(std::size_t lane, Flicks time, glm::vec3 head, Flicks span,
                      std::span<TrailPoint> points) const;

    const Context& context_;
    Execution profile_;
    GatherBlock& gathered_;
    const Particles& particles_;
    const TrailLayout& layout_;
    Moment now_;
    std::array<TrailPoint, machine::block> points_;
};

}  // namespace mote::simulation
