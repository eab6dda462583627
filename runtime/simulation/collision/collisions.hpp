// Follows the particles that are near a collider through a step.
#pragma once

#include "runtime/simulation/collision/collision_path.hpp"
#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

// Particles on which the step program has just run.
struct SteppedBlock {
    const Context& context;
    const Execution& step;
    Particles& particles;
    std::size_t first, count;
    Flicks now;           // when the step began; or
    const Birth* births;  // when each of these newborns entered it
    PathFinder* shared_paths = nullptr;
    std::span<const std::uint8_t>
        at_rest{};  // by lane: those that need not ask the host in this step

    std::uint32_t lane(std::size_t i) const { return static_cast<std::uint32_t>(first + i); }
    Flicks begin(std::size_t i) const { return births != nullptr ? births[i].time : now; }
    Flicks end(std::size_t i) const {
        const Flicks length = context.effect.step;
        return births != nullptr ? (begin(i) + length - 1) / length * length : now + length;
    }
    // Of old age.
    Flicks death(std::size_t i) const {
        return begin(i) - particles.age(lane(i), begin(i)) + particles.span(lane(i));
    }
};

struct Waypoint {
    glm::vec3 position, velocity;
    float contact;
};

// Where the pieces have a lane at that time, if it has any. At a hit, it is as it arrives.
std::optional<Waypoint> find_waypoint(std::span<const PathPiece> pieces, std::size_t lane,
                                      Flicks time);

// Writes every guided particle's waypoint into its columns.
void follow_paths(const Interval& interval);

}  // namespace mote::simulation
