// Which guides each shape, force and collider has.
#pragma once

#include "compiler/guides/sketch.hpp"

namespace mote::compiler {

struct Outline {
    Guide::Form form;
    Vector (*trace)(Sketch& sketch);  // gives a corner, in the world's frame
};

// Of an emitter, that is its shape.
std::vector<Outline> outlines_of(const Element& element);
// The arrows of the Gravity and the Wind that a system or an emitter gives.
std::vector<Outline> medium_outlines(const Element& element);

}  // namespace mote::compiler
