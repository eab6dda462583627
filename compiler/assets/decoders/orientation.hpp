// A file may store its pixels turned or mirrored, with a note of how to show them.
#pragma once

#include <string_view>

#include "compiler/assets/decoders/image.hpp"

namespace mote::compiler {

// Shows the pixels as an orientation of TIFF and Exif, from 1 to 8, says. Any other number leaves
// them as they are.
Image upright(Image stored, std::uint32_t orientation);

// The orientation in a block of Exif data; 1 if it has none.
std::uint32_t orientation_in_exif(std::string_view exif);

}  // namespace mote::compiler
