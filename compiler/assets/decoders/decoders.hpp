// One function for each image format. An error completes the sentence "cannot use the image: ".
#pragma once

#include <string_view>

#include "compiler/assets/decoders/image.hpp"

namespace mote::compiler {

// Of a file with several pictures, each gives the first.
Result<Image> decode_bmp(std::string_view file);
Result<Image> decode_gif(std::string_view file);
Result<Image> decode_jpeg(std::string_view file);
Result<Image> decode_png(std::string_view file);
Result<Image> decode_tga(std::string_view file);
Result<Image> decode_tiff(std::string_view file);
Result<Image> decode_webp(std::string_view file);

// A TGA has no signature, so this asks whether its header makes sense.
bool is_tga(std::string_view file);

Error image_error(std::string cause);
// "it is a PNG that is damaged or truncated"
Error damaged_image(std::string_view format);
// "it is a TIFF with signed samples, which Mote cannot read; save it as a PNG"
Error unsupported_image(std::string_view form);

// Refuses a side that no texture may have.
Status check_image_size(std::uint32_t width, std::uint32_t height);

// Four bytes for each pixel.
Image image_from_rgba(std::uint32_t width, std::uint32_t height, const std::uint8_t* rgba);
// For a file that stores premultiplied colours.
void divide_by_alpha(Image& image);

enum class ByteOrder : std::uint8_t { Little, Big };

// An unsigned field of a header, of up to four bytes. It is 0 if the file ends before it does.
inline std::uint32_t field_at(std::string_view file, std::size_t at, std::size_t bytes,
                              ByteOrder order = ByteOrder::Little) {
    if (at > file.size() || bytes > file.size() - at) return 0;
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes; ++i) {
        const char byte = file[at + (order == ByteOrder::Big ? i : bytes - 1 - i)];
        value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
}

}  // namespace mote::compiler
