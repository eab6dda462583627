// A GLSL function for each operation, named after it. Where GLSL leaves a result undefined, they
// give what the machine's kernels give.
#pragma once

#include <mote/simulator.hpp>

#include "runtime/graph/operations.hpp"

namespace mote::shading {

inline constexpr const char* operations_text = R"(
float op_add(float a, float b) { return a + b; }
float op_subtract(float a, float b) { return a - b; }
float op_multiply(float a, float b) { return a * b; }
float op_divide(float a, float b) { return b == 0.0 ? 0.0 : a / b; }
float op_min(float a, float b) { return a < b ? a : b; }
float op_max(float a, float b) { return a > b ? a : b; }
float op_abs(float a) { return abs(a); }
float op_floor(float a) { return floor(a); }
float op_sqrt(float a) { return a > 0.0 ? sqrt(a) : 0.0; }
float op_less(float a, float b) { return a < b ? 1.0 : 0.0; }
float op_equal(float a, float b) { return a == b ? 1.0 : 0.0; }
float op_select(float a, float b, float c) { return a == 0.0 ? c : b; }
float op_mix(float a, float b, float c) { return c == 1.0 ? b : a + (b - a) * c; }
float share_of(float a) { return a > 0.0 ? min(a, 1.0) : 0.0; }
float op_ramp(float a, float b, float c) { return share_of((a - b) * c); }
float op_sine(float a) { return sin((a - roundEven(a)) * 6.2831853); }
float op_exp(float a) { return a > -87.0 ? exp(min(a, 88.0)) : 0.0; }
float op_log(float a) { return a > 0.0 ? log(a) : 0.0; }
float tail_series(float a) {
    return a * a * (0.5 - a * (1.0 / 6.0 - a * (1.0 / 24.0 - a * (1.0 / 120.0 - a / 720.0))));
}
float op_decay(float a) { return abs(a) < 0.2 ? a - tail_series(a) : 1.0 - exp2(clamp(-1.442695 * a, -126.0, 127.0)); }

float op_modulo(float a, float b) {
    float rest = b == 0.0 ? 0.0 : a - b * floor(a / b);
    if (rest * b < 0.0) rest += b;
    return abs(rest) < abs(b) && rest * b > 0.0 ? rest : 0.0;
}
float op_atan2(float y, float x) {
    float angle = atan(op_divide(min(abs(x), abs(y)), max(abs(x), abs(y))));
    if (abs(y) > abs(x)) angle = 1.5707963 - angle;
    if (x < 0.0) angle = 3.1415927 - angle;
    return y < 0.0 ? -angle : angle;
}
float op_pow(float a, float b) {
    float size = a == 0.0 ? op_equal(b, 0.0) : exp2(clamp(b * log2(abs(a)), -126.0, 127.0));
    return a >= 0.0 ? size : floor(b) != b ? 0.0 : floor(b / 2.0) == b / 2.0 ? size : -size;
}
float op_to_linear(float a) {
    return a > 0.04045 ? pow((min(a, 1.0) + 0.055) / 1.055, 2.4) : share_of(a) / 12.92;
}
float op_to_srgb(float a) {
    return a > 0.0031308 ? pow(min(a, 1.0), 1.0 / 2.4) * 1.055 - 0.055 : share_of(a) * 12.92;
}

vec4 scrambled(uvec4 x) {
    x = (x ^ (x >> 16)) * 0x7FEB352Du;
    x = (x ^ (x >> 15)) * 0x846CA68Bu;
    return vec4(ivec4(x ^ (x >> 16)));
}
float op_noise(float a, float b, float c) {
    vec3 place = clamp(vec3(a, b, c), -1e9, 1e9), f = place - floor(place);
    uvec3 corner = uvec3(ivec3(floor(place))), spacing = uvec3(0x9E3779B1u, 0x85EBCA6Bu, 0xC2B2AE35u);
    uvec3 low = (corner & 1023u) * spacing, high = ((corner + 1u) & 1023u) * spacing;
    uvec4 square = uvec4(low.x, high.x, low.x, high.x) + uvec4(low.yy, high.yy) + 0x51ED270Bu;
    f = f * f * f * (10.0 + f * (6.0 * f - 15.0));
    vec4 plane = mix(scrambled(square + low.z), scrambled(square + high.z), f.z);
    vec2 line = mix(plane.xy, plane.zw, f.y);
    return clamp(mix(line.x, line.y, f.x) / 2147483648.0, -1.0, 1.0);
}
)";
static_assert(graph::noise_period == 1024);

// Those that a pixel may not use. A double is a float here.
inline constexpr const char* particle_operations_text = R"(
uniform highp usampler2D tables;

float finite(float a) { return (floatBitsToUint(a) & 0x7F800000u) == 0x7F800000u ? 0.0 : a; }
float op_narrow(float a) { return a; }
float op_widen(float a) { return a; }
float op_decay_tail(float a, float b) { return a < 0.2 ? tail_series(a) : a - b; }
float op_first(vec2 a) { return a.x; }
float op_second(vec2 a) { return a.y; }
uint op_hash(uint a, uint b) {
    uint x = a ^ b;
    x = (x ^ (x >> 16)) * 0x7FEB352Du;
    x = (x ^ (x >> 15)) * 0x846CA68Bu;
    return x ^ (x >> 16);
}
float op_unit(uint a) { return float(a >> 8) / 16777216.0; }
float op_count(uint a) { return float(a); }
float op_remainder(uint a, float b) {
    if (!(abs(b) >= 1.0)) return 0.0;
    float rest = float(abs(b) < 4294967296.0 ? a % uint(abs(b)) : a);
    return b < 0.0 && rest > 0.0 ? rest + b : rest;
}
uint to_byte(float a) { return uint(share_of(a) * 255.0 + 0.5); }
uint op_pack_rgb(float a, float b, float c) { return to_byte(a) | to_byte(b) << 8 | to_byte(c) << 16; }
uint op_pack_alpha(uint a, float b) { return a | to_byte(b) << 24; }

// A table is the place of its first entry, and the number of its last.
uint entry_of(ivec2 table, int number) {
    int place = table.x + min(number, table.y);
    return texelFetch(tables, ivec2(place & 2047, place >> 11), 0).r;
}
uint op_fetch_bits(ivec2 table, float a) {
    return entry_of(table, int(roundEven(op_min(op_max(a, 0.0), float(table.y)))));
}
float op_fetch(ivec2 table, float a) { return uintBitsToFloat(op_fetch_bits(table, a)); }
float op_sample(ivec2 table, float a) {
    float place = share_of(a) * float(table.y);
    float below = uintBitsToFloat(entry_of(table, int(place)));
    return below + (uintBitsToFloat(entry_of(table, int(place) + 1)) - below) * (place - floor(place));
}
float op_search(ivec2 table, float a) {
    int stride = 1, behind = 0;
    while (2 * stride <= table.y + 1) stride *= 2;
    for (; stride > 0; stride /= 2) {
        int next = behind + stride;
        if (next <= table.y + 1 && uintBitsToFloat(entry_of(table, next - 1)) <= a) behind = next;
    }
    return float(behind);
}

vec2 curl_of_corner(vec2 offset, uint code, float phase) {
    uint random = (code ^ (code >> 15)) * 0x846CA68Bu;
    float angle = float(int(random)) / 4294967296.0 + (float((random >> 16) & 255u) - 127.5) * phase;
    float turn = angle - roundEven(angle);
    vec2 way = vec2(0.25 - abs(turn), turn);
    way *= 0.5 - abs(way);
    float reach = max(0.5 - dot(offset, offset), 0.0);
    vec2 slope = reach * reach * (reach * way - 6.0 * dot(way, offset) * offset);
    return vec2(slope.y, -slope.x);
}
vec2 op_curl(float a, float b, float c) {
    const float skew = 0.36602540, unskew = 0.21132487;
    const uvec2 strides = uvec2(0x9E3779B1u, 0x85EBCA6Bu);
    vec3 place = clamp(vec3(a, b, c), -1e6, 1e6);
    vec2 cell = roundEven(place.xy + ((place.x + place.y) * skew - 0.5));
    vec2 offset = place.xy - cell + (cell.x + cell.y) * unskew;
    uvec2 codes = uvec2(ivec2(cell)) * strides;
    uint code = codes.x + codes.y + 0x51ED270Bu;
    bool lower = offset.x > offset.y;
    float phase = place.z / 128.0;
    return 190.0 * (curl_of_corner(offset, code, phase) +
                    curl_of_corner(offset - vec2(lower, !lower) + unskew, code + (lower ? strides.x : strides.y), phase) +
                    curl_of_corner(offset + (2.0 * unskew - 1.0), code + strides.x + strides.y, phase));
}
)";
static_assert(GpuEmitter::table_width == 2048);

}  // namespace mote::shading
