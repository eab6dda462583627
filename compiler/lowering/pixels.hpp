// The properties that the vocabulary groups as Looks, as a program for each pixel.
#pragma once

#include "compiler/lowering/frames.hpp"

namespace mote::compiler {

// What is drawn.
struct Surface {
    enum Shape : std::uint8_t { Ball, Tube, Flat, Solid };  // as it is lit

    Shape shape;
    Scalar opacity;
    Scalar key;  // for its random values
    std::optional<ShownFrame> frames{};
    bool has_image = true;
    bool is_opaque = false;  // a mesh whose colour and image are
    Scalar alpha{},
        size{};  // a sprite's, for Merge: that of its colour alone, and its height in the world
};

// Leaves `pixels` empty if the texel times the colour will do. Sets the material's mirrors, and
// whether it is opaque.
void lower_pixels(EmitterLowering& lowering, const LookValues& look, const Surface& surface,
                  std::span<Program> programs, Material& material, graph::Pixels& pixels);

}  // namespace mote::compiler
