// The colliders that hold a liquid, each as a plane near one particle.
//
// A wall counts towards the density, as the liquid would that it keeps out, so pressure holds
// particles off it. What does reach it is stopped afterwards, as any particle is.
#pragma once

#include "runtime/simulation/crowds/gathering.hpp"

namespace mote::simulation {

struct Wall {
    std::uint32_t lane;  // its particle's place in the gathering, and later in the grid
    glm::vec3 normal, velocity;
    float gap;  // from the particle as the step begins; later from the origin, with the other sign
    float friction;
    bool has_density;  // not the game's geometry, which is known only while a particle touches it
};

// Of one block of a member's, after its `meet`. Lengths and times are the effect's.
void find_walls(const CrowdMember& member, const Execution& met, std::size_t first,
                std::size_t count, Array<Wall>& walls);

// These two are in a liquid's own units. See machine::LiquidLanes.
struct WallsInLiquid {
    std::span<const Wall> walls;
    const machine::LiquidLanes& lanes;
    float reach, rest_density;

    // Keeps the places out of them, and gives the wall densities. `time` is since the step began.
    void hold(const machine::LiquidLanes::Vectors& position,
              const machine::LiquidLanes::Vectors& velocity, float time) const;
    // Adds their pressure and their drag to the pushes.
    void push(float time) const;
};

// The third is all 0 in 2D.
inline glm::vec3 vector_at(const machine::LiquidLanes::Vectors& from, std::size_t lane) {
    return {from[0][lane], from[1][lane], from[2][lane]};
}
inline void add_at(const machine::LiquidLanes::Vectors& to, std::size_t lane, glm::vec3 more) {
    for (std::size_t axis = 0; axis < 3; ++axis) to[axis][lane] += more[static_cast<int>(axis)];
}

}  // namespace mote::simulation
