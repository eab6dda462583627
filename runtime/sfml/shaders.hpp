// What runtime/triangles.cpp does, as shaders. They read the matrices that SFML has set.
#pragma once

#include <array>
#include <glm/vec4.hpp>

namespace mote::sfml::shaders {

// The array `settings`.
struct Settings {
    glm::vec4 region;    // left, top, width and height, as shares of the bound texture
    glm::vec4 flipbook;  // columns and rows; the share of a cell kept clear, across and down
    glm::vec4 source;    // the size of the batch's texture; 1 to mirror x, and y
    glm::vec4 light;     // its direction; the ambient share
    glm::vec4 alpha;     // 1 to premultiply the item's colour, and the texel
};

inline constexpr const char* prelude = R"(#version 330 compatibility
uniform vec4 settings[5];
#define region settings[0]
#define flipbook settings[1]
#define source settings[2]
#define light settings[3]
#define alpha settings[4]
)";

inline constexpr const char* fragment = R"(
uniform sampler2D picture;
in vec4 tint;
in vec2 at;
void main() {
    vec4 texel = texture(picture, at);
    gl_FragColor = vec4(texel.rgb * mix(1.0, texel.a, alpha.y), texel.a) * tint;
})";

inline constexpr const char* vertex_prelude = R"(
layout(location = 0) in vec3 corner;
out vec4 tint;
out vec2 at;
float tame(float value) { return clamp(value, -1e30, 1e30); }
vec3 to_bytes(vec3 rgb) { return floor(rgb * 255.0 + 0.5) / 255.0; }
vec4 for_blending(vec3 rgb, float a) { return vec4(to_bytes(rgb * mix(1.0, a, alpha.x)), a); }
void put(vec2 place, vec4 color, vec2 share) {
    gl_Position = gl_ModelViewProjectionMatrix * vec4(place, 0.0, 1.0);
    tint = color;
    at = (gl_TextureMatrix[0] * vec4(region.xy + share * region.zw, 0.0, 1.0)).xy;
}
)";

// By Primitive. Location 1 is a mesh's normal, and a batch's streams follow from 2.
inline constexpr std::array vertex{
    R"(
layout(location = 2) in float x;
layout(location = 3) in float y;
layout(location = 4) in float width;
layout(location = 5) in float height;
layout(location = 6) in float rotation;
layout(location = 7) in float frame;
layout(location = 8) in vec4 color;
void main() {
    vec2 arm = (corner.xy - 0.5) * vec2(tame(width), tame(height));
    float angle = radians(mod(rotation, 360.0));
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    uint index = uint(clamp(frame, 0.0, flipbook.x * flipbook.y - 1.0));
    vec2 cell = vec2(index % uint(flipbook.x), index / uint(flipbook.x));
    vec2 within = mix(flipbook.zw, 1.0 - flipbook.zw, abs(corner.xy - source.zw));
    put(vec2(tame(x), tame(y)) + turn * arm, for_blending(color.rgb, color.a),
        (cell + within) / flipbook.xy);
})",
    R"(
layout(location = 2) in vec2 places[4];
layout(location = 6) in vec4 colors[4];
layout(location = 10) in vec2 texels[4];
#define pick(of) (corner.y == 0.0 ? (corner.x == 0.0 ? of[0] : of[1]) : (corner.x == 0.0 ? of[2] : of[3]))
void main() { put(pick(places), pick(colors), pick(texels) / source.xy); })",
    R"(
layout(location = 1) in vec3 normal;
layout(location = 2) in float x;
layout(location = 3) in float y;
layout(location = 4) in float width;
layout(location = 5) in float qx;
layout(location = 6) in float qy;
layout(location = 7) in float qz;
layout(location = 8) in float qw;
layout(location = 9) in vec4 color;
vec3 turned(vec3 v) {
    vec3 axis = vec3(qx, qy, qz);
    return v + 2.0 * cross(axis, cross(axis, v) + qw * v);
}
void main() {
    vec3 facing = turned(normal);
    float size = facing.z > 0.0 ? tame(width) : 0.0;
    float lit = mix(light.w, 1.0, clamp(dot(facing, light.xyz), 0.0, 1.0));
    put(vec2(tame(x), tame(y)) + vec2(size, -size) * turned(corner).xy,
        for_blending(to_bytes(color.rgb * lit), color.a), vec2(0.5));
})"};

}  // namespace mote::sfml::shaders
