#include "compiler/assets/decoders/stb.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "compiler/assets/decoders/decoders.hpp"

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
#define STBI_NO_FAILURE_STRINGS
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_MALLOC allocate_within_bound
#define STBI_REALLOC reallocate_within_bound
#define STBI_FREE std::free
#include <stb_image.h>

namespace mote::compiler {
namespace {

// The decoder makes up whatever a file lacks, and says nothing. Reading through callbacks shows
// when it asks for bytes beyond the end.
struct StbStream {
    std::string_view rest;
    const char* read_ahead = nullptr;  // the decoder's own buffer, which it fills first
    bool ran_out = false;

    static StbStream& of(void* user) { return *static_cast<StbStream*>(user); }

    static int read(void* user, char* to, int wanted) {
        StbStream& stream = of(user);
        if (stream.read_ahead == nullptr) stream.read_ahead = to;
        const auto count = static_cast<int>(stream.rest.copy(to, static_cast<std::size_t>(wanted)));
        skip(user, count);
        if (count < (to == stream.read_ahead ? 1 : wanted)) stream.ran_out = true;
        return count;
    }
    static void skip(void* user, int count) {
        std::string_view& rest = of(user).rest;
        rest.remove_prefix(std::min(static_cast<std::size_t>(count), rest.size()));
    }
    static int is_at_end(void* user) { return of(user).rest.empty() ? 1 : 0; }
};

bool read_stb_header(std::string_view file, int& width, int& height) {
    int channels = 0;
    largest_allocation = 2 * file.size() + (std::size_t{1} << 20);
    return stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                 static_cast<int>(file.size()), &width, &height, &channels) != 0 &&
           width > 0 && height != 0;
}

}  // namespace

bool stb_knows_header(std::string_view file) {
    int width = 0;
    int height = 0;
    return read_stb_header(file, width, height);
}

Result<Image> decode_with_stb(std::string_view file, std::string_view format) {
    int width = 0;
    int height = 0;
    if (!read_stb_header(file, width, height)) return damaged_image(format);
    const auto columns = static_cast<std::uint32_t>(width);
    // A BMP whose rows run from the top gives a negative height.
    const auto rows = static_cast<std::uint32_t>(std::llabs(height));
    if (const Status fits = check_image_size(columns, rows); !fits) return fits.error();

    // 8 bytes a pixel at most, in a buffer that grows by doubling.
    largest_allocation += std::size_t{16} * (columns + 16) * (rows + 16);
    StbStream stream{file};
    const stbi_io_callbacks callbacks{StbStream::read, StbStream::skip, StbStream::is_at_end};
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_callbacks(&callbacks, &stream, &width, &height, &channels, 4),
        stbi_image_free);
    // A PNG is decoded only if it has all its pixels. What it may lack is the last checksum.
    const bool is_cut_short = stream.ran_out && !file.starts_with("\x89PNG");
    if (!rgba || is_cut_short) return damaged_image(format);
    return image_from_rgba(static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
                           rgba.get());
}

}  // namespace mote::compiler
