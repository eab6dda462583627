#pragma once

#include "compiler/lowering/motion.hpp"

namespace mote::compiler {

// A particle as it is drawn, for its strips and its children.
struct Appearance {
    Vector position, velocity;  // in the world's frame, like the size
    Vector size;                // width and height
    Scalar own_size;            // its height in the effect's units
    Quantity color;
    Scalar opacity;
};

// The emitter's material and looks.
Appearance lower_appearance(Job& job, Newborn& newborn, const Course& course);

}  // namespace mote::compiler
