// The built-in images: white or grey, with the shape in their alpha.
#pragma once

#include "compiler/assets/decoders/image.hpp"
#include "lang/vocabulary/names.hpp"

namespace mote::compiler {

inline constexpr std::uint16_t flipbook_side = 4;  // in frames, of those that are flipbooks

Image draw_sprite(lang::Sprite sprite);

// A flipbook with a row for each thickness: the fill, and beside it the outline.
struct OutlineSheet {
    lang::Sprite shape;
    double aspect;                    // the sprite's width over its height
    std::vector<double> thicknesses;  // as shares of its shorter side

    bool operator==(const OutlineSheet&) const = default;
};

Image draw_sheet(const OutlineSheet& sheet);

}  // namespace mote::compiler
