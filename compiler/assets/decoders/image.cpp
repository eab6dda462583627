#include "compiler/assets/decoders/image.hpp"

#include <mote/compiler.hpp>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/files.hpp"
#include "runtime/read_file.hpp"
#include "system/paths.hpp"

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

}  // namespace mote::compiler

namespace mote {

Result<Texture> load_texture(const std::filesystem::path& file) {
    const auto bytes = read_file(file, compiler::largest_image_bytes);
    const Result<compiler::Image> image = bytes ? compiler::decode_image(*bytes) : bytes.error();
    if (!image)
        return Error{image.error().code,
                     "cannot use the image '" + to_text(file) + "': " + image.error().message};
    Texture texture = make_texture(image->width, image->height, image->pixels);
    texture.name = to_text(file.filename());
    return texture;
}

}  // namespace mote
