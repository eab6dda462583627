#include "compiler/assets/decoders/tiff_samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "compiler/assets/decoders/decoders.hpp"

namespace mote::compiler {
namespace {

// 0 for a colour space that is not plain.
std::size_t count_color_samples(TIFF* tiff) {
    std::uint16_t photometric = 0;
    if (TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &photometric) == 0) return 0;
    switch (photometric) {
        case PHOTOMETRIC_MINISWHITE:
        case PHOTOMETRIC_MINISBLACK:
        case PHOTOMETRIC_PALETTE: return 1;
        case PHOTOMETRIC_RGB: return 3;
        case PHOTOMETRIC_SEPARATED: return tiff_field(tiff, TIFFTAG_INKSET) == INKSET_CMYK ? 4 : 0;
        default: return 0;
    }
}

// What a pixel's samples mean.
class TiffColors {
public:
    explicit TiffColors(TIFF* tiff)
        : photometric_(tiff_field(tiff, TIFFTAG_PHOTOMETRIC)),
          bits_(tiff_field(tiff, TIFFTAG_BITSPERSAMPLE)),
          colors_(count_color_samples(tiff)) {
        for (std::size_t i = 0; i < colors_; ++i) used_.push_back(i);
        find_alpha(tiff);
        if (photometric_ == PHOTOMETRIC_PALETTE) read_palette(tiff);
    }

    // The places of the colour's samples in a pixel, and then of the alpha.
    const std::vector<std::size_t>& used_samples() const { return used_; }
    bool is_premultiplied() const { return is_premultiplied_; }

    Color to_color(const std::array<std::uint32_t, 5>& used) const {
        const std::uint8_t alpha = used_.size() > colors_ ? to_byte(used[colors_]) : 255;
        if (photometric_ == PHOTOMETRIC_RGB)
            return {to_byte(used[0]), to_byte(used[1]), to_byte(used[2]), alpha};
        if (photometric_ == PHOTOMETRIC_SEPARATED) {
            const auto light = [&](std::size_t ink) {
                return static_cast<std::uint8_t>((255 - to_byte(used[ink])) *
                                                 (255 - to_byte(used[3])) / 255);
            };
            return {light(0), light(1), light(2), alpha};
        }
        if (!palette_.empty())
            return {palette_[used[0]].r, palette_[used[0]].g, palette_[used[0]].b, alpha};
        // Of 16-bit grey, libtiff and the PNG decoder keep the high byte.
        auto grey = bits_ == 16 ? static_cast<std::uint8_t>(used[0] >> 8) : to_byte(used[0]);
        if (photometric_ == PHOTOMETRIC_MINISWHITE) grey = static_cast<std::uint8_t>(255 - grey);
        return {grey, grey, grey, alpha};
    }

private:
    // The first extra sample that is declared as alpha. Editors save the alpha of grey and RGB
    // without saying what it is, but beside inks that would be another ink.
    void find_alpha(TIFF* tiff) {
        const std::size_t samples = tiff_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
        std::uint16_t count = 0;
        const std::uint16_t* kinds = nullptr;
        TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
        for (std::size_t i = 0; i < count && count <= samples; ++i) {
            if (kinds[i] == EXTRASAMPLE_UNSPECIFIED) continue;
            is_premultiplied_ = kinds[i] == EXTRASAMPLE_ASSOCALPHA;
            return used_.push_back(samples - count + i);
        }
        if (samples > colors_ && photometric_ != PHOTOMETRIC_SEPARATED) used_.push_back(colors_);
    }

    void read_palette(TIFF* tiff) {
        const std::uint16_t *red = nullptr, *green = nullptr, *blue = nullptr;
        if (bits_ > 16 || TIFFGetField(tiff, TIFFTAG_COLORMAP, &red, &green, &blue) == 0) return;
        const std::size_t count = std::size_t{1} << bits_;
        // Some programs write bytes where 16 bits belong.
        int shift = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (std::max({red[i], green[i], blue[i]}) > 255) shift = 8;
        }
        for (std::size_t i = 0; i < count; ++i) {
            palette_.push_back({static_cast<std::uint8_t>(red[i] >> shift),
                                static_cast<std::uint8_t>(green[i] >> shift),
                                static_cast<std::uint8_t>(blue[i] >> shift), 255});
        }
    }

    std::uint8_t to_byte(std::uint32_t sample) const {
        if (bits_ == 8) return static_cast<std::uint8_t>(sample);
        const std::uint64_t most = (std::uint64_t{1} << bits_) - 1;
        return static_cast<std::uint8_t>((sample * std::uint64_t{255} + most / 2) / most);
    }

    std::uint16_t photometric_, bits_;
    std::size_t colors_;
    std::vector<std::size_t> used_;
    std::vector<Color> palette_;
    bool is_premultiplied_ = false;
};

// One strip or tile at a time, with the planes that hold the wanted samples.
class TiffBlock {
public:
    TiffBlock(TIFF* tiff, std::vector<std::size_t> wanted)
        : tiff_(tiff),
          wanted_(std::move(wanted)),
          is_tile_(TIFFIsTiled(tiff) != 0),
          has_planes_(tiff_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
          bits_(tiff_field(tiff, TIFFTAG_BITSPERSAMPLE)),
          samples_(tiff_field(tiff, TIFFTAG_SAMPLESPERPIXEL)),
          bytes_(is_tile_ ? TIFFTileSize(tiff) : TIFFStripSize(tiff)),
          row_bytes_(is_tile_ ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff)),
          planes_(has_planes_ ? wanted_.size() : 1) {
        TIFFGetField(tiff, is_tile_ ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH, &width_);
    }

    std::uint32_t width() const { return width_; }
    std::uint32_t height() const { return static_cast<std::uint32_t>(bytes_ / row_bytes_); }

    // A block claims its own size and number of samples, whatever the picture needs.
    bool has_usable_size() const {
        const double count = is_tile_ ? TIFFNumberOfTiles(tiff_) : TIFFNumberOfStrips(tiff_);
        return width_ > 0 && row_bytes_ > 0 && bytes_ >= row_bytes_ &&
               static_cast<double>(bytes_) * count <= 4.0 * largest_image_bytes;
    }

    bool read(std::uint32_t left, std::uint32_t top, std::uint32_t rows) {
        for (std::size_t i = 0; i < planes_.size(); ++i) {
            // Left untouched, so that a header with nothing behind it costs no memory.
            if (!planes_[i])
                planes_[i] =
                    std::make_unique_for_overwrite<Bytes>(static_cast<std::size_t>(bytes_));
            const auto plane = static_cast<std::uint16_t>(has_planes_ ? wanted_[i] : 0);
            const tmsize_t count =
                is_tile_ ? TIFFReadTile(tiff_, planes_[i].get(), left, top, 0, plane)
                         : TIFFReadEncodedStrip(tiff_, TIFFComputeStrip(tiff_, top, plane),
                                                planes_[i].get(), bytes_);
            if (count / row_bytes_ < static_cast<tmsize_t>(rows)) return false;
        }
        return true;
    }

    std::array<std::uint32_t, 5> samples_at(std::size_t x, std::size_t y) const {
        std::array<std::uint32_t, 5> samples{};
        for (std::size_t i = 0; i < wanted_.size(); ++i) {
            const std::uint8_t* row =
                &planes_[has_planes_ ? i : 0][y * static_cast<std::size_t>(row_bytes_)];
            samples[i] = sample_in(row, has_planes_ ? x : x * samples_ + wanted_[i]);
        }
        return samples;
    }

private:
    using Bytes = std::uint8_t[];  // NOLINT(modernize-avoid-c-arrays)

    template <class Word>
    static Word word_in(const std::uint8_t* row, std::size_t place) {
        Word word = 0;
        std::memcpy(&word, row + place * sizeof word, sizeof word);
        return word;
    }

    // Whole words come in this machine's byte order. Other sizes are packed, highest bit first.
    std::uint32_t sample_in(const std::uint8_t* row, std::size_t place) const {
        if (bits_ == 8) return row[place];
        if (bits_ == 16) return word_in<std::uint16_t>(row, place);
        if (bits_ == 32) return word_in<std::uint32_t>(row, place);
        std::uint32_t sample = 0;
        for (std::size_t bit = place * bits_; bit < (place + 1) * bits_; ++bit)
            sample = sample << 1 | (std::uint32_t{row[bit / 8]} >> (7 - bit % 8) & 1);
        return sample;
    }

    TIFF* tiff_;
    std::vector<std::size_t> wanted_;
    bool is_tile_, has_planes_;
    std::size_t bits_, samples_;
    tmsize_t bytes_, row_bytes_;
    std::uint32_t width_ = 0;
    std::vector<std::unique_ptr<Bytes>> planes_;
};

Status check_sample_format(TIFF* tiff) {
    const std::uint16_t format = tiff_field(tiff, TIFFTAG_SAMPLEFORMAT);
    if (format != SAMPLEFORMAT_UINT && format != SAMPLEFORMAT_VOID)
        return unsupported_image("a TIFF with floating-point or signed samples");
    const std::uint16_t bits = tiff_field(tiff, TIFFTAG_BITSPERSAMPLE);
    if (bits == 0 || (bits > 16 && bits != 32))
        return unsupported_image(fmt::format("a TIFF with samples of {} bits", bits));
    if (tiff_field(tiff, TIFFTAG_SAMPLESPERPIXEL) < count_color_samples(tiff))
        return damaged_image("TIFF");
    return {};
}

}  // namespace

std::uint16_t tiff_field(TIFF* tiff, std::uint32_t tag) {
    std::uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

bool has_plain_samples(TIFF* tiff) { return count_color_samples(tiff) > 0; }

Result<Image> read_plain_samples(TIFF* tiff, std::uint32_t width, std::uint32_t height) {
    if (const Status known = check_sample_format(tiff); !known) return known.error();
    const TiffColors colors(tiff);
    TiffBlock block(tiff, colors.used_samples());
    if (!block.has_usable_size()) return damaged_image("TIFF");

    Image image{width, height};
    for (std::uint32_t top = 0, rows = 0; top < height; top += rows) {
        rows = std::min(block.height(), height - top);
        for (std::uint32_t left = 0, columns = 0; left < width; left += columns) {
            columns = std::min(block.width(), width - left);
            if (!block.read(left, top, rows)) return damaged_image("TIFF");
            image.pixels.resize(std::size_t{top + rows} * width);
            for (std::size_t y = 0; y < rows; ++y) {
                for (std::size_t x = 0; x < columns; ++x)
                    image.pixels[(top + y) * width + left + x] =
                        colors.to_color(block.samples_at(x, y));
            }
        }
    }
    if (colors.is_premultiplied()) divide_by_alpha(image);
    return image;
}

}  // namespace mote::compiler
