#pragma once

#include "compiler/lowering/emitter_lowering.hpp"

namespace mote::compiler {

// Where on its emitter's shape a particle is born. The shape's own properties are read at the
// moment of the program that uses the result, which is how attached particles follow it.
struct ShapePoint {
    Vector point;    // from the emitter's place, in the effect's frame
    Vector outward;  // of any length; 0 where there is no such direction
    std::optional<Quantity> tint{};
    bool is_normal = false;  // `outward` is a surface's, and does not come from a centre
    std::optional<double> even_places{};  // how many there are, if a burst takes each at most once
};

// `along` is the value of Along, if it has one other than Even.
ShapePoint lower_shape(const EmitterLowering& lowering, const TermContext& birth,
                       std::optional<Scalar> along);

}  // namespace mote::compiler
