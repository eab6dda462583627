#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

struct Course {
    State now;       // at the moment of drawing, or of an event
    State at_step;   // for the step program
    Scalar contact;  // a graph::Contact
    bool is_stepped;
    bool can_come_to_rest;
};

// Adds the columns and the step and latch programs that the emitter's motion needs.
//
// A step first kicks the velocity with the listed forces, and then glides exactly under gravity,
// wind and drag. If there is no kick and those three never change for a particle, its whole life
// is one glide, and nothing is stepped at all.
Course lower_motion(Job& job, Newborn& newborn);

}  // namespace mote::compiler
