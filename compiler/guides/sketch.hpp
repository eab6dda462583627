// One guide in the making: an emitter whose particles never die, and stand at an outline's corners.
#pragma once

#include <mote/guides.hpp>

#include "compiler/guides/figures.hpp"
#include "compiler/lowering/newborn.hpp"

namespace mote::compiler {

// It lowers terms as the real emitter does, so a range that is drawn for the instance comes out the
// same. Live terms are taken as a newborn particle finds them.
class Sketch {
public:
    Sketch(const EmitterLowering& real, const Element& element, lang::Diagnostics& unheard);

    const EmitterLowering& lowering() const { return lowering_; }
    const Element& element() const { return element_; }
    bool is_3d() const { return lowering_.arena().axes() == 3; }

    Scalar number(Property property);
    Vector vector(Property property);
    // Where the emitter's shape stands.
    Vector place();

    // The particle's own corner of the wire, always with three axes.
    Vector corner_of(const Wire& wire);
    // The first of two particles gets 0, and the second 1.
    Scalar end() { return corner_of({{0, 0, 0}, {1, 0, 0}}).x; }

    // Nothing if what was asked for differs between particles, or if the wire is empty.
    std::optional<Draft> finish(Vector in_the_world) &&;

private:
    EmitterLowering lowering_;
    const Element& element_;
    Newborn newborn_{lowering_};
    TermContext context_;
    std::size_t corners_ = 1;
    bool varies_ = false;
};

}  // namespace mote::compiler
