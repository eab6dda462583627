// A look's Text, as sprites.
#pragma once

#include "compiler/lowering/look_values.hpp"

namespace mote::compiler {

// One sprite of a text: all of it, or one digit of a number.
struct Letters {
    Scalar frame, is_shown;
    Vector pivot;
};

struct Lettering {
    const TextSheet* sheet;
    std::vector<Letters> sprites;        // the first is always shown
    std::optional<double> to_outline{};  // from a frame
};

// `size` is a capital's usual height. Nothing once it has reported why not.
std::optional<Lettering> lower_lettering(const EmitterLowering& lowering, const LookValues& look,
                                         double size);

}  // namespace mote::compiler
