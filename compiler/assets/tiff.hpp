// TIFF, which Particle Designer embeds in its files.
#pragma once

#include "compiler/assets/image.hpp"

namespace mote::compiler {

bool is_tiff(std::span<const std::byte> file);
// The first picture in the file.
Result<Image> decode_tiff(std::span<const std::byte> file);

}  // namespace mote::compiler
