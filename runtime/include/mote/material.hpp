// How particles look: their texture or mesh, and how they blend into the target.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <mote/pixel_stage.hpp>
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

// Within a cube of side 1 about the origin. An item scales it by its width, height and thickness,
// and then turns it. In 2D and in a flat list that gives the viewer's axes: x right, y up and z
// towards the eye, so a corner c is drawn at (x + c.x, y - c.y).
struct Mesh {
    struct Surface {
        glm::vec3 normal;
        glm::vec2 uv;  // shares of the texture from its top left; beyond 0..1 it repeats
    };

    std::uint64_t id = 0;            // like a texture's
    std::vector<glm::vec3> corners;  // three for each face, anticlockwise from outside
    bool convex = false;             // drawing the faces that look at the eye is enough; otherwise
                                     // all are drawn, from back to front
    std::vector<Surface> surface{};  // for each corner. If empty, faces are flat and of one texel
};

// The world's light in the viewer's axes. A surface whose normal, turned to the eye, is n has its
// r, g and b times ambient + color max(0, dot(n, towards)).
struct SeenLight {
    glm::vec3 towards{-0.36F, 0.8F, 0.48F};
    glm::vec3 color{0.65F}, ambient{0.35F};
};

// Squares of the world on which all of an effect lands, from its origin on.
struct PixelGrid {
    float size = 1;                // of each, in the effect's pixels
    std::vector<Color> palette{};  // unless empty, each square is one of these or untouched

    bool operator==(const PixelGrid&) const = default;
};

// What a Batch's items are, and which of its fields they use.
enum class Primitive : std::uint8_t {
    Sprites,  // x, y, z, width, height, rotation, frame, color, and `facing`
    Quads,    // only in a flat list: `quads` of strips, and of sprites that lie on the ground
    Meshes,   // `mesh` at x, y, z, with width, height, thickness, orientation and color
    // The next two are only in a native list.
    //
    // Item i is the piece from point i to point i + 1, towards the head, unless the width of point
    // i has its sign bit set. Points have x, y, z, width, color and `along`, and can be read from
    // -1 to size + 1.
    Strips,
    Mixed,  // item i is item picks[i].item of parts[picks[i].part]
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
