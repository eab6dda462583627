#include <optional>
#include <utility>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"
#include "compiler/assets/decoders/stb.hpp"

namespace mote::compiler {
namespace {

// The data of the first chunk of that type. A chunk is a length, a type, data and a checksum.
std::optional<std::string_view> find_png_chunk(std::string_view file, std::string_view type) {
    for (std::size_t at = 8; at + 8 <= file.size();) {
        const std::string_view data = file.substr(at + 8, field_at(file, at, 4, ByteOrder::Big));
        if (file.substr(at + 4, 4) == type) return data;
        if (file.substr(at + 4, 4) == "IEND") break;
        at += 12 + data.size();
    }
    return std::nullopt;
}

// Apple's variant, in iOS applications, stores premultiplied blue, green and red.
Result<Image> decode_ios_png(std::string_view file, std::string_view header) {
    constexpr std::uint32_t rgb = 2, rgba = 6;
    const std::uint32_t color_type = field_at(header, 9, 1);
    if (color_type != rgb && color_type != rgba)
        return unsupported_image("an iOS PNG (CgBI) in grey or with a palette");
    const auto end = find_png_chunk(file, "IEND");
    if (!end) return damaged_image("PNG");
    // Its compressed data has no checksum, which the decoder reads ahead into. A chunk of four
    // zeros takes that place.
    constexpr std::string_view zeros("\0\0\0\4IDAT\0\0\0\0\0\0\0\0", 16);
    std::string padded(file);
    padded.insert(static_cast<std::size_t>(end->data() - file.data()) - 8, zeros);
    Result<Image> image = decode_with_stb(padded, "PNG");
    if (!image) return image;
    for (Color& pixel : image->pixels) std::swap(pixel.r, pixel.b);
    divide_by_alpha(*image);
    return image;
}

}  // namespace

Result<Image> decode_png(std::string_view file) {
    const std::string_view header = find_png_chunk(file, "IHDR").value_or("");
    // The decoder calls the header of a very large PNG damaged.
    const Status fits = check_image_size(field_at(header, 0, 4, ByteOrder::Big),
                                         field_at(header, 4, 4, ByteOrder::Big));
    if (!fits) return fits.error();
    Result<Image> image =
        find_png_chunk(file, "CgBI") ? decode_ios_png(file, header) : decode_with_stb(file, "PNG");
    if (!image) return image;
    return upright(*std::move(image),
                   orientation_in_exif(find_png_chunk(file, "eXIf").value_or("")));
}

}  // namespace mote::compiler
