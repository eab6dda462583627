// How particles look: their texture or mesh, and how they blend into the target.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <mote/value.hpp>
#include <span>
#include <string>
#include <vector>

namespace mote {

struct Texture {
    std::uint64_t id = 0;  // equal for equal pictures, so a renderer can cache its uploads by it
    std::uint32_t width = 0, height = 0;
    std::vector<std::uint8_t> pixels;  // RGBA rows from the top, sRGB, premultiplied
    std::string name{};  // its file's, without the folder; or a built-in sprite's, such as "Glow"
};

// From rows of pixels with straight alpha, as in an image file.
Texture make_texture(std::uint32_t width, std::uint32_t height, std::span<const Color> pixels);

// Centred, with a longest side of 1. An item scales it by its width, height and thickness, and then
// turns it. In 2D and in a flat list that gives the viewer's axes: x right, y up and z towards the
// eye, so a corner c is drawn at (x + c.x, y - c.y). A face whose normal in those axes, turned to
// the eye, is n has the item's r, g and b times ambient + (1 - ambient) max(0, dot(n, light)).
struct Mesh {
    static constexpr float ambient = 0.35F;
    static constexpr std::array<float, 3> light{-0.36F, 0.8F, 0.48F};

    std::uint64_t id = 0;            // like a texture's
    std::vector<glm::vec3> corners;  // three for each face, anticlockwise from outside
    bool convex = false;             // drawing the faces that look at the eye is enough; otherwise
                                     // all are drawn, from back to front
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

    bool operator==(const BlendState&) const = default;
};

BlendState blend_state(Blend blend);

struct Material {
    Blend blend;
    Filter filter = Filter::Smooth;
    std::uint16_t frame_columns = 1, frame_rows = 1;  // frames count along rows, from the top left
    bool mirror_x = false, mirror_y = false;          // flip the image before rotating it
    bool opaque =
        false;  // a mesh that hides all that is behind it, and so may write to a depth buffer

    bool operator==(const Material&) const = default;
};

}  // namespace mote
