#include "compiler/assets/decoders/image.hpp"

#include <cstring>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/files.hpp"

namespace mote::compiler {

Result<Image> decode_image(std::span<const std::byte> file) {
    using namespace std::string_view_literals;
    const std::string_view bytes = as_text(file);
    if (bytes.starts_with("\x89PNG")) return decode_png(bytes);
    if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
    if (bytes.starts_with("BM")) return decode_bmp(bytes);
    if (bytes.starts_with("GIF8")) return decode_gif(bytes);
    if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP"))
        return decode_webp(bytes);
    for (const std::string_view signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (bytes.starts_with(signature)) return decode_tiff(bytes);
    }
    if (is_tga(bytes)) return decode_tga(bytes);
    return image_error("it is not a PNG, JPEG, BMP, GIF, TGA, TIFF or WebP file");
}

Texture premultiply(const Image& image) {
    Texture texture{0, image.width, image.height,
                    std::vector<std::uint8_t>(image.pixels.size() * 4)};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Color pixel = premultiplied(image.pixels[i]);
        std::memcpy(&texture.pixels[i * 4], &pixel, 4);
    }
    return texture;
}

}  // namespace mote::compiler
