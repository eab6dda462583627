// What the kernels of a liquid work on: double density relaxation's first density (Clavet, Beaudoin
// and Poulin 2005), as an explicit force over small substeps.
//
// Lengths are in the radius within which particles feel each other, and times in substeps.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mote::machine {

// Lanes that share their offsets. With more, those of one end would lead far astray at the other.
inline constexpr std::size_t huddle = 8;

// Lane i of a huddle may have the neighbours i + k, for each such k. They lie side by side in
// memory, so a huddle is compared with them without any gathering. A k that leads to no neighbour
// adds exactly 0, so sums do not depend on the width of a vector.
struct Offsets {
    std::int32_t first = 0, end = 0;
    std::int32_t stride = 1;  // above 1 in a crush, where each stands for that many
};

// Each array can be read for two huddles before and after its lanes.
struct LiquidLanes {
    using Vectors = std::array<float*, 3>;

    std::span<const Offsets> offsets;  // `rows` for each huddle
    std::size_t rows = 0;
    Vectors position{}, velocity{}, next_position{}, next_velocity{}, pull{};
    Vectors push{};           // by walls and bonds. Using it clears it
    Vectors kick{}, shift{};  // what the liquid has added to the velocity and the place so far
    float* wall_density = nullptr;  // likewise cleared
    float *excess = nullptr, *neighbors = nullptr;
    float *squeeze = nullptr, *pressure = nullptr;
    float* give = nullptr;  // below 1 where so many neighbours would make it unstable
    float *mobility = nullptr, *viscosity = nullptr, *tension = nullptr;
};

struct LiquidSubstep {
    float rest_density;
    float stiffness;  // of pressure
    float core;       // nearer than this, cohesion pushes instead
    bool is_first;
    float remaining;  // the time from its middle to the step's end
};

}  // namespace mote::machine
