#include "viewer/png.hpp"

#include <memory>

// Private to this file, so that it cannot clash with the copy in SFML.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace mote::viewer {

Status write_png(glm::uvec2 size, std::span<const Color> pixels, Output& output) {
    int length = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> file(
        stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(pixels.data()), 0,
                              static_cast<int>(size.x), static_cast<int>(size.y), 4, &length),
        std::free);
    if (!file)
        return Error{ErrorCode::InvalidArgument,
                     "there is not enough memory to encode the picture"};
    output.write(std::as_bytes(std::span(file.get(), static_cast<std::size_t>(length))));
    return output.commit();
}

}  // namespace mote::viewer
