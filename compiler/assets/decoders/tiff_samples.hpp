// Grey, palette, RGB and CMYK TIFFs, from the samples that libtiff decompresses. Its own conversion
// to RGBA drops the alpha of most of them, and premultiplies the rest.
#pragma once

#include <tiffio.h>

#include "compiler/assets/decoders/image.hpp"

namespace mote::compiler {

// A field of 16 bits, or its default.
std::uint16_t tiff_field(TIFF* tiff, std::uint32_t tag);

bool has_plain_samples(TIFF* tiff);
// As they are stored, whatever the orientation.
Result<Image> read_plain_samples(TIFF* tiff, std::uint32_t width, std::uint32_t height);

}  // namespace mote::compiler
