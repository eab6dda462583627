#pragma once

#include <mote/material.hpp>
#include <mote/result.hpp>
#include <mote/value.hpp>
#include <span>

namespace mote::compiler {

struct Image {
    std::uint32_t width = 0, height = 0;
    std::vector<Color> pixels{};  // rows from the top, with straight alpha
};

inline constexpr std::size_t largest_image_bytes = std::size_t{256} << 20;

// PNG, JPEG, BMP, GIF, TGA, TIFF or WebP, as a viewer shows it. An error completes the sentence
// "cannot use the image: ".
Result<Image> decode_image(std::span<const std::byte> file);

}  // namespace mote::compiler
