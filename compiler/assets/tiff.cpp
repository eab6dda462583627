#include "compiler/assets/tiff.hpp"

#include <tiffio.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "compiler/files.hpp"

namespace mote::compiler {
namespace {

// The file as libtiff's callbacks see it.
struct TiffStream {
    std::span<const std::byte> bytes;
    toff_t at = 0;

    static TiffStream& of(thandle_t handle) { return *static_cast<TiffStream*>(handle); }

    static tmsize_t read(thandle_t handle, void* to, tmsize_t wanted) {
        TiffStream& stream = of(handle);
        if (stream.at >= stream.bytes.size()) return 0;
        const auto count =
            std::min<toff_t>(static_cast<toff_t>(wanted), stream.bytes.size() - stream.at);
        std::memcpy(to, &stream.bytes[stream.at], count);
        stream.at += count;
        return static_cast<tmsize_t>(count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        TiffStream& stream = of(handle);
        return stream.at = offset + (whence == SEEK_CUR   ? stream.at
                                     : whence == SEEK_END ? stream.bytes.size()
                                                          : 0);
    }
    static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
    static tmsize_t write(thandle_t /*handle*/, void* /*from*/, tmsize_t /*count*/) { return -1; }
    static int close(thandle_t /*handle*/) { return 0; }
};

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

Tiff open_tiff(TiffStream& stream) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    const auto keep_quiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_quiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_quiet, nullptr);
    // A strip or a tile claims its own size, whatever the picture's.
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(largest_image_bytes));
    return {TIFFClientOpenExt("texture", "rm", &stream, TiffStream::read, TiffStream::write,
                              TiffStream::seek, TiffStream::close, TiffStream::size, nullptr,
                              nullptr, options.get()),
            TIFFClose};
}

// Returns whether the stored colours are premultiplied. libtiff would premultiply straight ones,
// and so lose digits, unless it is told that they already are.
bool keep_colors_as_stored(TIFF* tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0) return false;
    std::vector<std::uint16_t> claimed(kinds, kinds + count);
    if (claimed[0] == EXTRASAMPLE_ASSOCALPHA) return true;
    claimed[0] = EXTRASAMPLE_ASSOCALPHA;
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data());
    return false;
}

Color to_straight_color(std::uint32_t packed, bool is_premultiplied) {
    const std::uint32_t alpha = TIFFGetA(packed);
    const auto channel = [&](std::uint32_t stored) {
        if (is_premultiplied && alpha > 0)
            stored = std::min((stored * 255 + alpha / 2) / alpha, 255U);
        return static_cast<std::uint8_t>(stored);
    };
    return {channel(TIFFGetR(packed)), channel(TIFFGetG(packed)), channel(TIFFGetB(packed)),
            static_cast<std::uint8_t>(alpha)};
}

}  // namespace

bool is_tiff(std::span<const std::byte> file) {
    using namespace std::string_view_literals;
    return as_text(file).starts_with("II*\0"sv) || as_text(file).starts_with("MM\0*"sv);
}

Result<Image> decode_tiff(std::span<const std::byte> file) {
    const Error damaged{
        ErrorCode::Damaged,
        "it is a TIFF that is damaged, truncated, or of a kind that Mote cannot read"};
    TiffStream stream{file};
    const Tiff tiff = open_tiff(stream);
    if (!tiff) return damaged;
    Image image;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &image.width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &image.height);
    if (const Status fits = check_image_size(image.width, image.height); !fits) return fits.error();

    const bool is_premultiplied = keep_colors_as_stored(tiff.get());
    const std::size_t count = std::size_t{image.width} * image.height;
    // Left untouched, so that a header with nothing behind it costs no memory.
    const auto packed =
        std::make_unique_for_overwrite<std::uint32_t[]>(count);  // NOLINT(modernize-avoid-c-arrays)
    if (count == 0 || TIFFReadRGBAImageOriented(tiff.get(), image.width, image.height, packed.get(),
                                                ORIENTATION_TOPLEFT, 1) == 0)
        return damaged;
    image.pixels.reserve(count);
    for (const std::uint32_t pixel : std::span(packed.get(), count))
        image.pixels.push_back(to_straight_color(pixel, is_premultiplied));
    return image;
}

}  // namespace mote::compiler
