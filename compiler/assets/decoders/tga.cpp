// The decoder ignores some of a TGA's header, which is applied here.
#include <algorithm>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"
#include "compiler/assets/decoders/stb.hpp"

namespace mote::compiler {
namespace {

struct TgaHeader {
    static constexpr std::size_t type_at = 2;
    static constexpr std::uint32_t true_color = 2, grey = 3, run_length_flag = 8;

    explicit TgaHeader(std::string_view file)
        : has_palette(field_at(file, 1, 1) != 0),
          type(field_at(file, type_at, 1)),
          first_palette_index(field_at(file, 3, 2)),
          bits_of_a_color(field_at(file, has_palette ? 7 : 16, 1)),
          descriptor(field_at(file, 17, 1)) {}

    bool has_alpha_bit() const {
        return bits_of_a_color == 16 && (descriptor & 0x0F) == 1 &&
               (type & ~run_length_flag) != grey;
    }
    bool runs_from_the_right() const { return (descriptor & 0x10) != 0; }
    bool is_interleaved() const { return (descriptor & 0xC0) != 0; }

    bool has_palette;
    std::uint32_t type, first_palette_index, bits_of_a_color, descriptor;
};

// Read as grey with alpha, a pixel of 16 bits has its alpha bit at the top of that alpha.
Status add_alpha_bit(std::string_view file, const TgaHeader& header, Image& image) {
    std::string as_grey(file);
    as_grey[TgaHeader::type_at] =
        static_cast<char>(header.type - TgaHeader::true_color + TgaHeader::grey);
    const Result<Image> bytes = decode_with_stb(as_grey, "TGA");
    if (!bytes) return bytes.error();
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i].a = bytes->pixels[i].a >= 128 ? 255 : 0;
    return {};
}

// Version 2 has a footer, which points to an extension area, which ends with the kind of alpha.
bool is_premultiplied_tga(std::string_view file) {
    constexpr std::size_t footer_bytes = 26, kind_of_alpha_at = 494;
    if (file.size() < footer_bytes || !file.ends_with(std::string_view("TRUEVISION-XFILE.\0", 18)))
        return false;
    const std::size_t extension = field_at(file, file.size() - footer_bytes, 4);
    return extension != 0 && field_at(file, extension + kind_of_alpha_at, 1) == 4;
}

}  // namespace

bool is_tga(std::string_view file) { return field_at(file, 1, 1) <= 1 && stb_knows_header(file); }

Result<Image> decode_tga(std::string_view file) {
    const TgaHeader header(file);
    if (header.is_interleaved()) return unsupported_image("a TGA with interleaved rows");
    if (header.has_palette && header.first_palette_index != 0)
        return unsupported_image("a TGA whose palette does not begin at index 0");
    if (header.has_palette && header.has_alpha_bit())
        return unsupported_image("a TGA with a 16-bit palette that has alpha");
    Result<Image> image = decode_with_stb(file, "TGA");
    if (!image) return image;
    if (header.has_alpha_bit()) {
        if (const Status added = add_alpha_bit(file, header, *image); !added) return added.error();
    }
    // Many programs write an alpha of 0 throughout for a picture that has none.
    if (std::ranges::all_of(image->pixels, [](Color pixel) { return pixel.a == 0; })) {
        for (Color& pixel : image->pixels) pixel.a = 255;
    }
    if (is_premultiplied_tga(file)) divide_by_alpha(*image);
    constexpr std::uint32_t as_stored = 1, mirrored = 2;
    return upright(*std::move(image), header.runs_from_the_right() ? mirrored : as_stored);
}

}  // namespace mote::compiler
