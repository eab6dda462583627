// One pair of shaders draws everything. It has no attributes: each vertex fetches what it needs
// from two textures of numbers, so sprites, strips and meshes of any batches can share a call.
#pragma once

#include "runtime/gl/api.hpp"

namespace mote::gl {

// What a variant of the shaders can draw. Leaving the rest out makes it quicker.
struct Features {
    // One bit for each Primitive but Mixed, and then these.
    static constexpr unsigned many_textures = 16, linear_target = 32;
    static constexpr unsigned all_drawing = 31, count = 64;

    static constexpr unsigned of(Primitive primitive) {
        return 1U << static_cast<unsigned>(primitive);
    }
};

// Describes a batch to the vertex shader, which reads it as six texels.
struct PartRecord {
    // A stream's only value, or where its values begin among the words.
    // clang-format off
    enum Slot : std::uint8_t {
        X, Y, Z, Width,
        Height, Turn /* or a mesh's thickness, or a strip's along */, Frame, Colour,
        Vector /* four: a direction or an orientation */,
        Opacity = 12,
    };
    // clang-format on
    // In `bits`. Below them is one for each slot that varies, and the primitive and the facing.
    static constexpr std::uint32_t primitive_shift = 16, facing_shift = 18;
    static constexpr std::uint32_t mirror_x = 1 << 20, mirror_y = 1 << 21, nearest = 1 << 22,
                                   premultiply = 1 << 23, adds = 1 << 24, faint = 1 << 25,
                                   straight = 1 << 26, convex = 1 << 27, layered = 1 << 28,
                                   face_by_face = 1 << 29, atlas = 1 << 30;

    std::array<std::uint32_t, 13> slots{};
    std::uint32_t bits = 0;
    std::uint32_t corners = 0, corner_count = 0;  // a mesh's, or the first word of the quads
    glm::vec4 region{0};
    glm::vec2 texels{0};
    std::uint32_t grid = 0;               // columns, and rows << 16
    std::uint32_t texture_and_layer = 0;  // its name << 8, and its layer
};
static_assert(sizeof(PartRecord) == 6 * 16);
inline constexpr std::size_t parts_in_a_row = 256;

// The array `settings`.
struct CallSettings {
    glm::mat4 to_eye;   // x right, y down and z towards the eye
    glm::mat4 to_clip;  // from there
    float pixel;        // its size at a w of 1
    float is_3d, dithers, unused;
};

// The array `call`.
struct CallNumbers {
    int first_pick;  // among the words; or -1 if all the items are of one part, and in order
    int part, first_item, vertices_each;
    std::array<int, 4> pages;  // the names of those that are bound
};

// `row_bits` is the logarithm of the width of the texture of words.
std::string vertex_shader(Dialect dialect, unsigned features, int row_bits);
std::string fragment_shader(Dialect dialect, unsigned features);

}  // namespace mote::gl
