#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/orientation.hpp"

namespace mote::compiler {
namespace {

std::uint32_t orientation_in_webp(const WebPDemuxer* chunks) {
    WebPChunkIterator exif{};
    if (WebPDemuxGetChunk(chunks, "EXIF", 1, &exif) == 0) return 1;
    const std::uint32_t orientation =
        orientation_in_exif({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size});
    WebPDemuxReleaseChunkIterator(&exif);
    return orientation;
}

}  // namespace

// The decoder of animations takes a still picture as an animation of one frame.
Result<Image> decode_webp(std::string_view file) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
    int width = 0;
    int height = 0;
    if (WebPGetInfo(data.bytes, data.size, &width, &height) == 0) return damaged_image("WebP");
    const Status fits =
        check_image_size(static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height));
    if (!fits) return fits.error();

    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    std::uint8_t* rgba = nullptr;
    int timestamp = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        WebPAnimDecoderGetNext(decoder.get(), &rgba, &timestamp) == 0)
        return damaged_image("WebP");
    return upright(image_from_rgba(info.canvas_width, info.canvas_height, rgba),
                   orientation_in_webp(WebPAnimDecoderGetDemuxer(decoder.get())));
}

}  // namespace mote::compiler
