// The colliders that hold a liquid, each as a plane near one particle.
//
// A wall counts towards the density, as the liquid would that it keeps out, so pressure holds
// particles off it. What does reach it is stopped afterwards, as any particle is.
#pragma once

#include "runtime/simulation/crowds/gathering.hpp"

namespace mote::simulation {

// In the effect's units.
struct NearWall {
    std::uint32_t place;  // its particle's, in the gathering
    glm::vec3 normal, velocity;
    float gap;  // from the particle, as the step begins
    float friction;
    bool has_density;  // not the game's geometry, which is known only while a particle touches it
};

// Of one block of a member's, after its `meet`.
void find_walls(const CrowdMember& member, const Execution& met, std::size_t first,
                std::size_t count, Array<NearWall>& walls);

// The same in a liquid's own units. See machine::LiquidLanes.
struct Wall {
    std::uint32_t lane;  // in the grid
    glm::vec3 normal, velocity;
    float level;  // along the normal from the origin, as the step begins
    float friction;
    bool has_density;

    float gap_at(glm::vec3 point, float time) const {
        return glm::dot(normal, point - velocity * time) - level;
    }
};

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
