#include "compiler/assets/image.hpp"

#include <fmt/format.h>

#include <cstring>
#include <memory>

#include "compiler/assets/tiff.hpp"
#include "compiler/files.hpp"
#include "runtime/graph/graph.hpp"

namespace {

// The decoder inflates all that a PNG holds, however little of it the picture needs.
thread_local std::size_t largest_allocation = 0;

void* reallocate_within_bound(void* block, std::size_t size) {
    return size <= largest_allocation ? std::realloc(block, size) : nullptr;
}

// The linter sees none of the decoder, and so no use of this.
[[maybe_unused]] void* allocate_within_bound(std::size_t size) {
    return reallocate_within_bound(nullptr, size);
}

}  // namespace

// Private to this file, so that it cannot clash with the copy in SFML or in a game.
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_MALLOC allocate_within_bound
#define STBI_REALLOC reallocate_within_bound
#define STBI_FREE std::free
#include <stb/stb_image.h>
#include <cstdlib>

namespace mote::compiler {
namespace {

Error refuse(std::string cause) { return {ErrorCode::Damaged, std::move(cause)}; }

std::uint32_t little_endian(std::string_view file, std::size_t at, std::size_t bytes) {
    std::uint32_t value = 0;
    if (at + bytes <= file.size()) std::memcpy(&value, &file[at], bytes);
    return value;
}

std::uint32_t big_endian(std::string_view file, std::size_t at) {
    std::uint32_t value = 0;
    for (const char byte : file.substr(at, 4))
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

// The decoder fills in what a BMP or a JPEG lacks, and says nothing.
bool is_cut_short(std::string_view file, std::size_t width, std::size_t height) {
    if (file.starts_with("BM")) {
        const std::size_t bits = little_endian(file, little_endian(file, 14, 4) == 12 ? 24 : 28, 2);
        const std::size_t row = (width * bits + 31) / 32 * 4;
        return file.size() <
               little_endian(file, 10, 4) + row * (height - 1) + (width * bits + 7) / 8;
    }
    const std::size_t last_scan = file.rfind("\xFF\xDA");
    return file.starts_with("\xFF\xD8") &&
           file.find("\xFF\xD9", last_scan) == std::string_view::npos;
}

}  // namespace

Status check_image_size(std::uint32_t width, std::uint32_t height) {
    if (std::max(width, height) <= graph::limits::texture_side) return {};
    return refuse(fmt::format("it is {} x {} pixels, and a side may be at most {}", width, height,
                              graph::limits::texture_side));
}

Result<Image> decode_image(std::span<const std::byte> file) {
    if (is_tiff(file)) return decode_tiff(file);
    const std::string_view text = as_text(file);
    if (!text.starts_with("\x89PNG") && !text.starts_with("\xFF\xD8") && !text.starts_with("BM")) {
        return refuse("it is not a PNG, JPEG, BMP or TIFF file");
    }
    // The decoder calls the header of a very large PNG damaged.
    if (text.size() >= 24 && text.substr(12, 4) == "IHDR") {
        if (const Status fits = check_image_size(big_endian(text, 16), big_endian(text, 20)); !fits)
            return fits.error();
    }
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    largest_allocation = 2 * file.size() + (std::size_t{1} << 20);
    if (stbi_info_from_memory(bytes, size, &width, &height, &channels) == 0 || width <= 0 ||
        height == 0) {
        return refuse("its header is damaged, or of a kind that Mote cannot read");
    }
    // A BMP whose rows run from the top gives a negative height.
    Image image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(std::llabs(height))};
    if (const Status fits = check_image_size(image.width, image.height); !fits) return fits.error();
    if (is_cut_short(text, image.width, image.height)) return refuse("it is truncated");

    // 8 bytes a pixel at most, in a buffer that grows by doubling.
    largest_allocation += std::size_t{16} * (image.width + 16) * (image.height + 16);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(bytes, size, &width, &height, &channels, 4), stbi_image_free);
    if (!pixels) return refuse("it is damaged or truncated");
    const std::span rgba(pixels.get(), std::size_t{image.width} * image.height * 4);
    image.pixels.reserve(rgba.size() / 4);
    for (std::size_t i = 0; i < rgba.size(); i += 4)
        image.pixels.push_back({rgba[i], rgba[i + 1], rgba[i + 2], rgba[i + 3]});
    return image;
}

Texture premultiply(const Image& image) {
    Texture texture{0, image.width, image.height,
                    std::vector<std::uint8_t>(image.pixels.size() * 4)};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Color pixel = premultiplied(image.pixels[i]);
        std::memcpy(&texture.pixels[i * 4], &pixel, 4);
    }
    return texture;
}

}  // namespace mote::compiler
