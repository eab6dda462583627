#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

struct PlacedCollider {
    const Element* element;
    ElementPath path;
};

// Those that act on the job's emitter: its system's, and then its own.
std::vector<PlacedCollider> colliders_of(const Job& job);

// A particle as it sets out on a step, in the frame that it is stored in.
struct Departure {
    State state;              // as its columns will hold it
    Vector pull, rate, kick;  // see graph::MediumField
    Scalar is_stuck;
};

// Adds the colliders, and the step program's results that describe them and say who is near one.
void lower_colliders(Job& job, Living& particle, const Departure& departure);

}  // namespace mote::compiler
