// BMPs with a palette are read here, since the decoder knows no run lengths, and drops the last
// colours of an OS/2 palette.
#include <algorithm>
#include <cstdlib>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"
#include "compiler/assets/decoders/stb.hpp"

namespace mote::compiler {
namespace {

struct BmpHeader {
    enum Compression : std::uint32_t { Plain, RunsOf8Bits, RunsOf4Bits, BitFields };

    explicit BmpHeader(std::string_view file)
        : pixels_at(field_at(file, 10, 4)),
          size(field_at(file, 14, 4)),
          is_os2(size == 12),
          width(field_at(file, 18, is_os2 ? 2 : 4)),
          height(static_cast<std::int32_t>(is_os2 ? field_at(file, 20, 2) : field_at(file, 22, 4))),
          bits(field_at(file, is_os2 ? 24 : 28, 2)),
          compression(size < 20 ? Plain : field_at(file, 30, 4)) {}

    std::uint32_t pixels_at, size;
    bool is_os2;
    std::uint32_t width;
    std::int32_t height;  // negative if the rows run from the top
    std::uint32_t bits, compression;
};

class PaletteBmpReader {
public:
    PaletteBmpReader(std::string_view file, const BmpHeader& header)
        : header_(header),
          data_(file.substr(std::min<std::size_t>(header.pixels_at, file.size()))),
          image_{header.width, static_cast<std::uint32_t>(std::llabs(header.height))} {
        const std::string_view headers = file.substr(0, header.pixels_at);
        const std::size_t entry = header.is_os2 ? 3 : 4;
        for (std::uint64_t at = std::uint64_t{14} + header.size;
             at + entry <= headers.size() && palette_.size() < 256; at += entry) {
            const auto channel = [&](std::size_t i) {
                return static_cast<std::uint8_t>(headers[static_cast<std::size_t>(at) + i]);
            };
            palette_.push_back({channel(2), channel(1), channel(0), 255});
        }
    }

    Result<Image> read() && {
        if (const Status fits = check_image_size(image_.width, image_.height); !fits)
            return fits.error();
        if (image_.width == 0 || image_.height == 0) return damaged_image("BMP");
        if (!(header_.compression == BmpHeader::Plain ? read_rows() : read_runs()))
            return damaged_image("BMP");
        // What runs pass over is clear, as in a browser.
        image_.pixels.resize(std::size_t{image_.width} * image_.height, Color{0, 0, 0, 0});
        constexpr std::uint32_t from_the_top = 1, from_the_bottom = 4;
        return upright(std::move(image_), header_.height < 0 ? from_the_top : from_the_bottom);
    }

private:
    bool read_rows() {
        for (; y_ < image_.height; ++y_, x_ = 0) {
            if (!copy_pixels(image_.width, 4)) return false;
        }
        return true;
    }

    // Pairs of bytes: a count and the indices to repeat, or 0 and a command.
    bool read_runs() {
        constexpr std::uint32_t end_of_row = 0, end_of_picture = 1, jump = 2;
        while (y_ < image_.height) {
            if (data_.size() < 2) return y_ + 1 == image_.height && x_ >= image_.width;
            const std::string_view pair = take(2);
            const std::uint32_t count = field_at(pair, 0, 1);
            const std::uint32_t command = field_at(pair, 1, 1);
            if (count > 0) {
                for (std::size_t i = 0; i < count && x_ < image_.width; ++i) {
                    if (!put(index_in(pair.substr(1), i % (8 / header_.bits)))) return false;
                }
            } else if (command == end_of_picture) {
                break;
            } else if (command == end_of_row) {
                x_ = 0;
                ++y_;
            } else if (command == jump) {
                const std::string_view steps = take(2);
                x_ += field_at(steps, 0, 1);
                y_ += field_at(steps, 1, 1);
            } else if (!copy_pixels(command, 2)) {
                return false;
            }
        }
        return true;
    }

    // Their bytes are padded to a multiple of `alignment`.
    bool copy_pixels(std::size_t count, std::size_t alignment) {
        const std::size_t bytes = (count * header_.bits + 7) / 8;
        const std::string_view indices = take((bytes + alignment - 1) / alignment * alignment);
        if (indices.size() < bytes) return false;
        // Some programs write a row's padding as pixels.
        for (std::size_t i = 0; i < count && x_ < image_.width; ++i) {
            if (!put(index_in(indices, i))) return false;
        }
        return true;
    }

    std::uint32_t index_in(std::string_view bytes, std::size_t place) const {
        const std::size_t bit = place * header_.bits;
        return field_at(bytes, bit / 8, 1) >> (8 - header_.bits - bit % 8) &
               ((1U << header_.bits) - 1);
    }

    bool put(std::uint32_t index) {
        if (index >= palette_.size()) return false;
        image_.pixels.resize(y_ * image_.width + x_++, Color{0, 0, 0, 0});
        image_.pixels.push_back(palette_[index]);
        return true;
    }

    std::string_view take(std::size_t bytes) {
        const std::string_view taken = data_.substr(0, bytes);
        data_.remove_prefix(taken.size());
        return taken;
    }

    const BmpHeader& header_;
    std::string_view data_;
    std::vector<Color> palette_;
    Image image_;
    std::size_t x_ = 0, y_ = 0;
};

// Photoshop and GIMP write a header of 56 bytes, whose masks the decoder misses. It is the start of
// version 4's header of 108.
std::string with_version_4_header(std::string_view file) {
    std::string longer(file);
    longer.insert(14 + 56, 108 - 56, '\0');
    longer[10] = 14 + 108;
    longer[14] = 108;
    return longer;
}

}  // namespace

Result<Image> decode_bmp(std::string_view file) {
    const BmpHeader header(file);
    const bool has_palette =
        header.compression == BmpHeader::Plain
            ? header.bits == 1 || header.bits == 2 || header.bits == 4 || header.bits == 8
            : (header.compression == BmpHeader::RunsOf8Bits && header.bits == 8) ||
                  (header.compression == BmpHeader::RunsOf4Bits && header.bits == 4);
    if (has_palette) return PaletteBmpReader(file, header).read();
    if (header.compression > BmpHeader::BitFields)
        return unsupported_image("a BMP that holds a JPEG, a PNG or alpha bit fields");
    if (header.size == 56 && header.pixels_at == 14 + 56 && file.size() > header.pixels_at)
        return decode_with_stb(with_version_4_header(file), "BMP");
    return decode_with_stb(file, "BMP");
}

}  // namespace mote::compiler
