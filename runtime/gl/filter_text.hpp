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
uniform vec4 settings[2];  // the filter, and a number for it; the viewport's corner and size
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
