// The shaders that work on whole pictures: see Filter.
#pragma once

namespace mote::gl {

inline constexpr const char* filter_vertex_text = R"(
out vec2 share;
void main() {
    share = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
}
)";

inline constexpr const char* filter_fragment_text = R"(
precision highp float;
uniform highp sampler2D first, second;
// The filter, and a number for it; the viewport's corner and size; and two for a grid.
uniform vec4 settings[4];
uniform vec4 numbers[64];  // a palette: each is a colour's three bytes
in vec2 share;
out vec4 result;

vec3 blurred(float reach) {
    vec2 arm = reach / vec2(textureSize(first, 0));
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            sum += textureLod(first, share + arm * vec2(x, y), 0.0).rgb * float((2 - abs(x)) * (2 - abs(y)));
    }
    return sum / 16.0;
}

// What half covers a cell fills it, and a little more or less is dithered.
vec4 in_palette(vec4 colour, ivec2 cell) {
    float cover = max(max(colour.r, colour.g), max(colour.b, colour.a));
    int rank = 8 * ((cell.x ^ cell.y) & 1) + 4 * (cell.y & 1) + ((cell.x ^ cell.y) & 2) + (cell.y & 2) / 2;
    if (cover < 0.2 + float(rank) * 0.04) return vec4(0.0);
    vec4 best = vec4(0, 0, 0, 9);
    for (int i = 0; i < min(int(settings[0].y), 256); ++i) {
        vec3 own = vec3((ivec3(int(numbers[i / 4][i % 4])) >> ivec3(0, 8, 16)) & 255) / 255.0;
        vec3 away = own - colour.rgb / cover;
        float far = dot(away * away, vec3(0.3, 0.5, 0.2));
        if (far < best.w) best = vec4(own, far);
    }
    return vec4(best.rgb, 1.0);
}

void main() {
    int which = int(settings[0].x);
    if (which == 0) {
        result = vec4(blurred(1.5), 1.0);
    } else if (which == 1) {
        result = vec4(blurred(1.0), 1.0) * settings[0].y;
    } else if (which == 2) {
        // It does not veil its own source.
        vec3 source = textureLod(second, share, 0.0).rgb;
        vec3 halo = blurred(1.0) * 2.2;
        halo /= 1.0 + max(halo.r, max(halo.g, halo.b));
        halo *= 1.0 - max(source.r, max(source.g, source.b));
        if (settings[0].y > 0.0) halo = pow(halo, vec3(2.2));
        result = vec4(halo, max(halo.r, max(halo.g, halo.b)));
    } else if (which == 4) {
        result = in_palette(texelFetch(first, ivec2(gl_FragCoord.xy), 0), ivec2(gl_FragCoord.xy + settings[3].zw));
    } else if (which == 5) {
        result = texelFetch(first, ivec2(mat2(settings[2].xy, settings[2].zw) * share + settings[3].xy), 0);
        if (result == vec4(0.0)) discard;
        float cover = max(max(result.r, result.g), max(result.b, result.a));
        vec3 stored = result.rgb / cover;
        if (settings[0].y > 0.0) result.rgb = cover * mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
    } else {
        vec4 shift = texelFetch(second, ivec2(gl_FragCoord.xy), 0);
        if (shift.xy == shift.zw) discard;
        vec2 corner = settings[1].xy, size = settings[1].zw;
        vec2 from = gl_FragCoord.xy - (shift.xy - shift.zw) * settings[0].y * size / 2.0;
        from = clamp(from, corner + 0.5, corner + size - 0.5);
        for (int i = 0; i < 4; ++i) {
            if (texelFetch(second, ivec2(from + (vec2(i & 1, i >> 1) - 0.5) * 0.98), 0) == vec4(1.0)) discard;
        }
        result = textureLod(first, from / vec2(textureSize(first, 0)), 0.0);
    }
}
)";

}  // namespace mote::gl
