#include "compiler/assets/decoders/orientation.hpp"

#include "compiler/assets/decoders/decoders.hpp"

namespace mote::compiler {

Image upright(Image stored, std::uint32_t orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool swaps_axes = orientation >= 5;
    const bool reverses_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool reverses_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image shown{swaps_axes ? stored.height : stored.width,
                swaps_axes ? stored.width : stored.height};
    shown.pixels.reserve(stored.pixels.size());
    for (std::size_t row = 0; row < shown.height; ++row) {
        for (std::size_t column = 0; column < shown.width; ++column) {
            const std::size_t x = swaps_axes ? row : column;
            const std::size_t y = swaps_axes ? column : row;
            shown.pixels.push_back(
                stored.pixels[(reverses_y ? stored.height - 1 - y : y) * stored.width +
                              (reverses_x ? stored.width - 1 - x : x)]);
        }
    }
    return shown;
}

// Exif is a TIFF's header and directories. An entry is a tag, a type, a count and a value.
std::uint32_t orientation_in_exif(std::string_view exif) {
    constexpr std::uint32_t orientation_tag = 274;
    constexpr std::uint32_t long_type = 4;
    constexpr std::size_t entry_bytes = 12;
    if (exif.starts_with(std::string_view("Exif\0\0", 6))) exif.remove_prefix(6);
    const ByteOrder order = exif.starts_with("MM") ? ByteOrder::Big : ByteOrder::Little;
    const std::size_t directory = field_at(exif, 4, 4, order);
    const std::size_t entries = field_at(exif, directory, 2, order);
    for (std::size_t i = 0; i < entries; ++i) {
        const std::size_t entry = directory + 2 + i * entry_bytes;
        if (field_at(exif, entry, 2, order) != orientation_tag) continue;
        const bool is_long = field_at(exif, entry + 2, 2, order) == long_type;
        return field_at(exif, entry + 8, is_long ? 4 : 2, order);
    }
    return 1;
}

}  // namespace mote::compiler
