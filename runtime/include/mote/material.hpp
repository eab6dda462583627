// How sprites look: their texture, and how they blend into the target.
#pragma once

#include <cstdint>
#include <vector>

namespace mote {

struct Texture {
    std::uint64_t id = 0;  // equal for equal pictures, so a renderer can cache its uploads by it
    std::uint32_t width = 0, height = 0;
    std::vector<std::uint8_t> pixels;  // RGBA rows from the top, sRGB, premultiplied
};

enum class Filter : std::uint8_t { Smooth, Nearest };

enum class BlendMode : std::uint8_t { Alpha, Add, Multiply, Screen, Subtract, Factors };

enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    SrcColor,
    OneMinusSrcColor,
    DstColor,
    OneMinusDstColor,
    SrcAlpha,
    OneMinusSrcAlpha,
    DstAlpha,
    OneMinusDstAlpha,
};

struct Blend {
    BlendMode mode = BlendMode::Alpha;
    BlendFactor source = BlendFactor::One;  // these two count only with BlendMode::Factors
    BlendFactor destination = BlendFactor::Zero;

    bool operator==(const Blend&) const = default;
};

// A blend in a graphics API's terms. The fragment is the texel times the sprite's colour.
struct BlendState {
    BlendFactor color_source, color_destination;
    BlendFactor alpha_source, alpha_destination;
    bool subtract;     // colour is destination minus source, not their sum
    bool premultiply;  // multiply the sprite's r, g and b by its alpha first
};

BlendState blend_state(Blend blend);

struct Material {
    Blend blend;
    Filter filter = Filter::Smooth;
    std::uint16_t frame_columns = 1, frame_rows = 1;  // frames count along rows, from the top left
    bool mirror_x = false, mirror_y = false;          // flip the image before rotating it

    bool operator==(const Material&) const = default;
};

}  // namespace mote
