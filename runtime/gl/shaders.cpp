#include "runtime/gl/shaders.hpp"

#include "runtime/gl/fragment_text.hpp"
#include "runtime/gl/vertex_text.hpp"

namespace mote::gl {
namespace {

constexpr const char* shared_text = R"(
precision highp float;
precision highp int;

uniform vec4 settings[14];
#define pixel settings[8].x
#define pass int(settings[8].w)
#define is_3d (settings[8].y > 0.0)
#define dithers (settings[8].z > 0.0)
#define merges (settings[13].w > 0.0)

VARYING vec4 tint;
// The texture's u; the distance from the middle line, and half the width; and how far it is beyond
// the end of a piece whose join is round.
VARYING vec4 at;
VARYING float within_next;  // above 0 where the next piece covers that join
flat VARYING vec4 region;
flat VARYING vec4 frame;    // its texels; the least and the most u
flat VARYING uvec4 style;   // the part's bits; the sampler; the layer; the item
flat VARYING uvec4 cells;   // the flipbook's columns and rows; the item's frame; the part's tint
#if STAGED
VARYING vec3 place_seen, normal_seen;
// A sprite's numbers must arrive unchanged, or a whole one might be rounded down.
#if FEATURES & 8
VARYING vec4 passed[(max(PASSED, 1) + 3) / 4];
#else
flat VARYING vec4 passed[(max(PASSED, 1) + 3) / 4];
#endif
#endif

const uint soft_x = 1u, soft_y = 2u, repeats = 4u, in_grid = 8u, tiles = 16u;  // in place of the slots' bits
#define has(bit) ((style.x & (bit)) != 0u)

vec4 from_bytes(uint bytes) {
    return vec4((uvec4(bytes) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
)";

std::string head_of(Dialect dialect, unsigned features, const char* varying,
                    const PixelStage* pixels) {
    std::string text = version_line(dialect) + "#define FEATURES " + std::to_string(features) +
                       "\n#define VARYING " + varying + "\n#define STAGED " +
                       (pixels != nullptr ? '1' : '0') + "\n#define PASSED " +
                       std::to_string(pixels != nullptr ? pixels->passed : 0) + '\n' + shared_text;
    using Part = PartRecord;
    for (const auto& [name, bit] : std::initializer_list<std::pair<const char*, std::uint32_t>>{
             {"mirror_x", Part::mirror_x},
             {"mirror_y", Part::mirror_y},
             {"nearest", Part::nearest},
             {"premultiply", Part::premultiply},
             {"adds", Part::adds},
             {"faint", Part::faint},
             {"straight", Part::straight},
             {"convex", Part::convex},
             {"layered", Part::layered},
             {"face_by_face", Part::face_by_face},
             {"in_atlas", Part::atlas}})
        text += std::string("const uint ") + name + " = " + std::to_string(bit) + "u;\n";
    return text;
}

}  // namespace

std::string version_line(Dialect dialect) {
    return dialect == Dialect::Desktop ? "#version 330 core\n" : "#version 300 es\n";
}

std::string vertex_shader(Dialect dialect, unsigned features, int row_bits,
                          const PixelStage* pixels, const GpuProgram* look) {
    return head_of(dialect, features, "out", pixels) + "#define ROW_BITS " +
           std::to_string(row_bits) + "\n#define PARTS_IN_A_ROW " + std::to_string(parts_in_a_row) +
           "u\n" + (look != nullptr ? "#define ON_GPU 1\n" + look->glsl : "#define ON_GPU 0\n") +
           vertex_text;
}

std::string fragment_shader(Dialect dialect, unsigned features, const PixelStage* pixels) {
    return head_of(dialect, features, "in", pixels) + sampling_text +
           (pixels != nullptr ? pixels->glsl + staging_text : "") + fragment_text;
}

}  // namespace mote::gl
