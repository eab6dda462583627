#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

// What the listed forces of an emitter and its system ask of a particle as a step begins.
struct Influence {
    std::optional<Vector> force;  // in the effect's frame
    std::optional<Scalar> speed_limit;
    std::optional<Scalar> kill;
};

Influence lower_forces(const Job& job, Living& particle);

}  // namespace mote::compiler
