// One pair of shaders draws everything. It has no attributes: each vertex fetches what it needs
// from two textures of numbers, so sprites, strips and meshes of any batches can share a call.
// Particles that live on the card are instances instead, whose attributes are their records.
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

// Describes a batch to the vertex shader, which reads it as eight texels.
struct PartRecord {
    // A stream's only value, or where its values begin among the words.
    // clang-format off
    enum Slot : std::uint8_t {
        X, Y, Z, Width,
        Height, Turn /* or a mesh's thickness, or a strip's along */, Frame, Colour,
        Vector /* four: a direction or an orientation */,
        Opacity = 12, PivotX, PivotY,
    };
    // clang-format on
    // In `bits`. Below them is one for each slot that varies, and the primitive and the facing.
    static constexpr std::uint32_t primitive_shift = 16, facing_shift = 18;
    static constexpr std::uint32_t mirror_x = 1 << 21, mirror_y = 1 << 22, nearest = 1 << 23,
                                   premultiply = 1 << 24, adds = 1 << 25, faint = 1 << 26,
                                   straight = 1 << 27, convex = 1 << 28, layered = 1 << 29,
                                   face_by_face = 1 << 30, atlas = 1U << 31;
    static constexpr std::size_t texel_count = 8;

    std::array<std::uint32_t, 15> slots{};
    std::uint32_t bits = 0;
    glm::vec4 region{0};
    glm::vec2 texels{0};
    std::uint32_t grid = 0;               // columns, and rows << 16
    std::uint32_t texture_and_layer = 0;  // its name << 8, and its layer
    // A mesh's, or the first word of the quads. Above the count are two bits: it has a surface,
    // which follows the corners; it is opaque.
    std::uint32_t corners = 0, corner_count = 0;
    std::uint32_t passed = 0, passed_pitch = 0;
    Color tint{};
    std::uint32_t y_up = 0;  // of a flat list's mesh
    std::array<std::uint32_t, 2> unused{};
};
static_assert(sizeof(PartRecord) == PartRecord::texel_count * 16);
inline constexpr std::size_t parts_in_a_row = 256;

// What a draw is for.
enum class Pass : std::uint8_t { Picture, Glow, Shift, Solids, Weights };

// The array `settings`.
struct CallSettings {
    glm::mat4 to_eye;   // x right, y down and z towards the eye
    glm::mat4 to_clip;  // from there
    float pixel;        // its size at a w of 1
    float is_3d, dithers, pass;
    glm::vec4 towards_light, light_color, ambient;  // the last one's w is 1 if values may pass 1
    glm::vec4 to_window;                            // a fragment's place there is z * its own + xy
    float has_own_depth, has_lent_depth, longest_shift, merges;
};

// The array `images` has one for each of a pixel stage's.
struct ImageSettings {
    glm::vec4 region;
    glm::vec2 texels;
    float layer, sampler;
};

// The array `call`.
struct CallNumbers {
    int first_pick;  // among the words; or -1 if all the items are of one part, and in order
    int part, first_item, vertices_each;
    std::array<int, 4> pages;  // the names of those that are bound
};

// `row_bits` is the logarithm of the width of the texture of words.
std::string vertex_shader(Dialect dialect, unsigned features, int row_bits,
                          const PixelStage* pixels = nullptr, const GpuProgram* look = nullptr);
std::string fragment_shader(Dialect dialect, unsigned features, const PixelStage* pixels = nullptr);
std::string version_line(Dialect dialect);

}  // namespace mote::gl
