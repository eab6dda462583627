#include <fmt/format.h>
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"
#include "compiler/assets/decoders/tiff_samples.hpp"

namespace mote::compiler {
namespace {

// The file as libtiff's callbacks see it.
struct TiffStream {
    std::string_view bytes;
    toff_t at = 0;

    static TiffStream& of(thandle_t handle) { return *static_cast<TiffStream*>(handle); }

    static tmsize_t read(thandle_t handle, void* to, tmsize_t wanted) {
        TiffStream& stream = of(handle);
        if (stream.at >= stream.bytes.size()) return 0;
        const auto at = static_cast<std::size_t>(stream.at);
        const auto count = std::min(static_cast<std::size_t>(wanted), stream.bytes.size() - at);
        std::memcpy(to, &stream.bytes[at], count);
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

// For the colour spaces that libtiff must convert, such as YCbCr and Lab.
Result<Image> convert_tiff(TIFF* tiff, std::uint32_t width, std::uint32_t height) {
    if (tiff_field(tiff, TIFFTAG_SAMPLESPERPIXEL) > 3)
        return unsupported_image("a TIFF with alpha that is not grey, RGB, CMYK or from a palette");
    std::array<char, 1024> reason{};
    if (TIFFRGBAImageOK(tiff, reason.data()) == 0)
        return unsupported_image("a TIFF in an unusual colour space");
    const std::size_t count = std::size_t{width} * height;
    // Left untouched, so that a header with nothing behind it costs no memory.
    const auto packed =
        std::make_unique_for_overwrite<std::uint32_t[]>(count);  // NOLINT(modernize-avoid-c-arrays)
    // Asked for the file's own orientation, libtiff turns nothing.
    if (TIFFReadRGBAImageOriented(tiff, width, height, packed.get(),
                                  tiff_field(tiff, TIFFTAG_ORIENTATION), 1) == 0)
        return damaged_image("TIFF");
    Image image{width, height};
    image.pixels.reserve(count);
    for (const std::uint32_t pixel : std::span(packed.get(), count)) {
        image.pixels.push_back({static_cast<std::uint8_t>(TIFFGetR(pixel)),
                                static_cast<std::uint8_t>(TIFFGetG(pixel)),
                                static_cast<std::uint8_t>(TIFFGetB(pixel)), 255});
    }
    return image;
}

}  // namespace

Result<Image> decode_tiff(std::string_view file) {
    TiffStream stream{file};
    const Tiff tiff = open_tiff(stream);
    if (!tiff) return damaged_image("TIFF");
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    if (const Status fits = check_image_size(width, height); !fits) return fits.error();
    if (width == 0 || height == 0) return damaged_image("TIFF");
    if (const std::uint16_t method = tiff_field(tiff.get(), TIFFTAG_COMPRESSION);
        TIFFIsCODECConfigured(method) == 0)
        return unsupported_image(fmt::format("a TIFF with compression number {}", method));

    Result<Image> image = has_plain_samples(tiff.get())
                              ? read_plain_samples(tiff.get(), width, height)
                              : convert_tiff(tiff.get(), width, height);
    if (!image) return image;
    return upright(*std::move(image), tiff_field(tiff.get(), TIFFTAG_ORIENTATION));
}

}  // namespace mote::compiler
