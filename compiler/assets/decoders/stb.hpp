// stb_image, which decodes PNG, JPEG, BMP, GIF and TGA.
#pragma once

#include <string_view>

#include "compiler/assets/decoders/image.hpp"

namespace mote::compiler {

bool stb_knows_header(std::string_view file);
// The pixels as they are stored. `format` names the file's format in errors.
Result<Image> decode_with_stb(std::string_view file, std::string_view format);

}  // namespace mote::compiler
