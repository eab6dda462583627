// Shapes that are tables made from a file or a text. Each gives nothing once it has reported why
// not.
#pragma once

#include <functional>

#include "compiler/lowering/shapes.hpp"

namespace mote::compiler {

// Chooses among a shape's pixels or vertices, as its Along says.
struct Picker {
    bool is_even;
    std::function<Scalar(double places)> pick;
};

// Of an ImageEmitter or a TextEmitter. Its vectors have two axes: right and down.
std::optional<ShapePoint> lower_picture_shape(const EmitterLowering& lowering,
                                              const TermContext& birth, const Picker& picker);
std::optional<ShapePoint> lower_mesh_shape(const EmitterLowering& lowering,
                                           const TermContext& birth, const Picker& picker);

// Of an ImageEmitter's pixels or a MeshEmitter's vertices. That emitter reports what is wrong with
// it.
std::optional<double> count_places(const EmitterLowering& lowering, const Element& emitter);

}  // namespace mote::compiler
