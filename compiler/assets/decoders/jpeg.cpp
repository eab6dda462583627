#include <algorithm>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"
#include "compiler/assets/decoders/stb.hpp"

namespace mote::compiler {
namespace {

struct JpegHeaders {
    std::string_view exif;
    std::string_view unsupported_form;
    bool has_sound_tables = true;
};

// The decoder writes beyond its arrays for a Huffman table of more than 256 codes. A table is a
// number, 16 counts and the codes.
bool are_huffman_tables_sound(std::string_view tables) {
    while (tables.size() >= 17) {
        std::size_t codes = 0;
        for (std::size_t i = 1; i <= 16; ++i) codes += field_at(tables, i, 1);
        if (codes > 256 || 17 + codes > tables.size()) return false;
        tables.remove_prefix(17 + codes);
    }
    return tables.empty();
}

// A segment is 0xFF, perhaps repeated, a marker, and a length that counts itself.
JpegHeaders read_jpeg_headers(std::string_view file) {
    constexpr std::uint32_t exif_marker = 0xE1, tables_marker = 0xC4, end_marker = 0xD9;
    JpegHeaders headers;
    for (std::size_t at = 2; at < file.size();) {
        at = file.find_first_not_of('\xFF', file.find('\xFF', at));
        const std::uint32_t marker = field_at(file, at, 1);
        if (at == std::string_view::npos || marker == end_marker || at + 3 > file.size()) break;
        // These occur within the compressed pixels, and have no length.
        if (marker == 0 || (marker >= 0xD0 && marker <= 0xD7)) continue;
        const std::size_t length = std::max(field_at(file, at + 1, 2, ByteOrder::Big), 2U);
        const std::string_view data = file.substr(at + 3, length - 2);
        if (marker == exif_marker && data.starts_with("Exif") && headers.exif.empty())
            headers.exif = data;
        if (marker == tables_marker && !are_huffman_tables_sound(data))
            headers.has_sound_tables = false;
        if (marker >= 0xC0 && marker <= 0xC2 && field_at(data, 0, 1) == 12)
            headers.unsupported_form = "a 12-bit JPEG";
        if (marker == 0xC3) headers.unsupported_form = "a lossless JPEG";
        if (marker >= 0xC9 && marker <= 0xCF) headers.unsupported_form = "an arithmetic-coded JPEG";
        at += 1 + length;
    }
    return headers;
}

}  // namespace

Result<Image> decode_jpeg(std::string_view file) {
    const JpegHeaders headers = read_jpeg_headers(file);
    if (!headers.unsupported_form.empty()) return unsupported_image(headers.unsupported_form);
    if (!headers.has_sound_tables) return damaged_image("JPEG");
    Result<Image> image = decode_with_stb(file, "JPEG");
    if (!image) return image;
    return upright(*std::move(image), orientation_in_exif(headers.exif));
}

}  // namespace mote::compiler
