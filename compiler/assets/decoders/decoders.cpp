#include "compiler/assets/decoders/decoders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/graph/graph.hpp"

namespace mote::compiler {

Error image_error(std::string cause) { return {ErrorCode::Damaged, std::move(cause)}; }

Error damaged_image(std::string_view format) {
    return image_error(fmt::format("it is a {} that is damaged or truncated", format));
}

Error unsupported_image(std::string_view form) {
    return image_error(fmt::format("it is {}, which Mote cannot read; save it as a PNG", form));
}

Status check_image_size(std::uint32_t width, std::uint32_t height) {
    if (std::max(width, height) <= graph::limits::texture_side) return {};
    return image_error(fmt::format("it is {} x {} pixels, and a side may be at most {}", width,
                                   height, graph::limits::texture_side));
}

Image image_from_rgba(std::uint32_t width, std::uint32_t height, const std::uint8_t* rgba) {
    Image image{width, height};
    const std::size_t count = std::size_t{width} * height;
    image.pixels.reserve(count);
    for (std::size_t i = 0; i < 4 * count; i += 4)
        image.pixels.push_back({rgba[i], rgba[i + 1], rgba[i + 2], rgba[i + 3]});
    return image;
}

void divide_by_alpha(Image& image) {
    for (Color& pixel : image.pixels) {
        if (pixel.a == 0) continue;
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel =
                static_cast<std::uint8_t>(std::min((*channel * 255 + pixel.a / 2) / pixel.a, 255));
        }
    }
}

}  // namespace mote::compiler
