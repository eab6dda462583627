#include "viewer/formats/png.hpp"

#include <memory>

// Private to this file, so that it cannot clash with the copy in SFML.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace mote::viewer {

void write_png(const Picture& picture, Output& output) {
    int length = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> file(
        stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(picture.pixels.data()), 0,
                              static_cast<int>(picture.size.x), static_cast<int>(picture.size.y), 4,
                              &length),
        std::free);
    if (!file) return output.abandon("there is not enough memory to encode the picture");
    output.write(std::as_bytes(std::span(file.get(), static_cast<std::size_t>(length))));
}

}  // namespace mote::viewer
