// Works out, once the step program has run on a block, what will happen to its particles in the
// step.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

struct SteppedBlock {
    std::size_t first, count;
    BlockMask active;
    Flicks now;           // when the step began; or
    const Birth* births;  // when each of these newborns entered it

    Flicks begin(std::size_t i) const { return births != nullptr ? births[i].time : now; }
};

// Adds kills, legs, hits and the occasions of Life events. Returns how many of the last it has
// dropped because the agenda would outgrow `most`.
std::uint64_t plan_step(const Context& context, Particles& particles, const SteppedBlock& block,
                        std::size_t most, Itinerary& out);

struct Waypoint {
    glm::vec3 position, velocity;
    float contact;
};

// Where the legs have a lane at that time, if it has any. At a hit, it is as it arrives.
std::optional<Waypoint> find_waypoint(std::span<const Leg> legs, std::size_t lane, Flicks time);

// Writes every guided particle's waypoint into its columns.
void follow_legs(const Stretch& stretch);

}  // namespace mote::simulation
