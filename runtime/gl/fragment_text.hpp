// The fragment shader. It follows the declarations in shaders.cpp.
#pragma once

namespace mote::gl {

inline constexpr const char* sampling_text = R"(
uniform mediump sampler2D atlas;
uniform mediump sampler2DArray page0, page1, page2, page3;
out vec4 result;

// Of an image's mipmaps, where its u and v change by so much from pixel to pixel.
float level_for(vec2 u_slope, vec2 v_slope, vec2 texels) {
    u_slope *= texels.x;
    v_slope *= texels.y;
    vec2 squares = u_slope * u_slope + v_slope * v_slope;
    return clamp(log2(max(max(squares.x, squares.y), 1.0)) / 2.0, 0.0, floor(log2(max(max(texels.x, texels.y), 1.0))));
}

// It keeps `margin` texels clear of the edge, so that filtering does not reach into a neighbour.
vec4 read_image(uint sampler, vec4 area, vec2 texels, float layer, vec2 share, float level, float margin) {
    if (has(nearest) && sampler != 4u) {
        share = (floor(share * texels) + 0.5) / texels;
        level = 0.0;
    }
    vec2 clear = min(margin / texels, 0.5);
    vec3 place = vec3(area.xy + clamp(share, clear, 1.0 - clear) * area.zw, layer);
#if FEATURES & 16
    if (sampler == 1u) return textureLod(page1, place, level);
    if (sampler == 2u) return textureLod(page2, place, level);
    if (sampler == 3u) return textureLod(page3, place, level);
    if (sampler == 4u) {
        vec4 found = textureLod(atlas, place.xy, level);
        return vec4(found.rgb * (has(straight) ? found.a : 1.0), found.a);
    }
#endif
    return textureLod(page0, place, level);
}

vec4 own_texel(vec2 share, float level, uint cell) {
    vec4 area = region;
    if (has(in_grid)) {
        area.zw /= vec2(cells.xy);
        area.xy += area.zw * vec2(cell % cells.x, cell / cells.x);
    }
    float margin = has(in_grid) && !has(nearest) ? exp2(ceil(level)) / 2.0 : 0.5;
    return read_image(style.y, area, frame.xy, float(style.z + (has(layered) ? cell : 0u)), share, level, margin);
}

// Without the jump at a seam, where it has been wrapped.
vec2 slope_of(float share) {
    vec2 slope = vec2(dFdx(share), dFdy(share));
    return has(repeats) ? slope - roundEven(slope) : slope;
}

#if STAGED
uniform vec4 images[6];
vec4 texel(int image, vec2 uv, float later, bool wraps) {
    vec2 share = wraps || (has(tiles) && image == 0) ? fract(uv) : uv;
    vec2 u_slope = slope_of(uv.x), v_slope = slope_of(uv.y);
    if (image == 0) {
        float cell = clamp(float(cells.z) + later, 0.0, float(cells.x * cells.y - 1u));
        return own_texel(share, level_for(u_slope, v_slope, frame.xy), uint(cell));
    }
    vec4 about = images[2 * max(image, 1) - 1];
    return read_image(uint(about.w), images[2 * max(image, 1) - 2], about.xy, about.z, share, level_for(u_slope, v_slope, about.xy), 0.5);
}
#endif
)";

// It follows the pixel stage's own text.
inline constexpr const char* staging_text = R"(
uniform highp sampler2D own_depth, lent_depth, weights;

// How far behind the fragment the depth in that texture lies.
float gap_to(highp sampler2D depths) {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy * settings[12].z + settings[12].xy), 0).r;
    vec4 clip = mat4(settings[4], settings[5], settings[6], settings[7]) * vec4(place_seen, 1.0);
    // The game may have had clip space run from 0, and not from -1.
    float own = clip.z / clip.w;
    if (abs(gl_FragCoord.z - own) >= abs(gl_FragCoord.z - (own + 1.0) / 2.0)) depth = 2.0 * depth - 1.0;
    float slope = settings[6].z - depth * settings[6].w;
    return abs(slope) < 1e-9 ? 1e30 : (clip.z - depth * clip.w) / slope;
}

vec3 unit_or_zero(vec3 v) { return dot(v, v) > 0.0 ? normalize(v) : v; }

// Fills in Pixel::merged.
void read_weights(inout Pixel p, mat3 to_world, vec3 rightwards, vec3 upwards) {
    vec4 clip = mat4(settings[4], settings[5], settings[6], settings[7]) * vec4(place_seen, 1.0);
    vec2 here = clip.xy / clip.w / 2.0 + 0.5, right = dFdx(here), up = dFdy(here);
    vec4 sum = textureLod(weights, here, 0.0);
    vec2 slope = vec2(textureLod(weights, here + right, 0.0).a - textureLod(weights, here - right, 0.0).a,
                      textureLod(weights, here + up, 0.0).a - textureLod(weights, here - up, 0.0).a) / 2.0;
    p.merged[0] = vec4(sum.rgb / max(sum.a, 1e-6), sum.a);
    p.merged[1] = vec4(to_world * (rightwards * slope.x / max(dot(rightwards, rightwards), 1e-30) +
                                   upwards * slope.y / max(dot(upwards, upwards), 1e-30)), length(slope));
}

// `u` and `v` are by how much those change from pixel to pixel.
Pixel pixel_at(vec2 uv, vec2 u, vec2 v) {
    Pixel p;
    p.uv = has(tiles) ? uv : clamp(uv, 0.0, 0.99999);
    p.color = tint;
    for (int i = 0; i < 6; ++i) p.passed[i] = vec4(0.0);
    for (int i = 0; i < (PASSED + 3) / 4; ++i) p.passed[i] = passed[i];

    vec3 to_viewer = settings[6].w != 0.0 ? unit_or_zero(-place_seen) : vec3(0, 0, 1);
    vec3 rightwards = dFdx(place_seen), upwards = dFdy(place_seen);
    vec3 normal = unit_or_zero(cross(unit_or_zero(rightwards), unit_or_zero(upwards)));
    normal = normal_seen != vec3(0.0) ? normalize(normal_seen) : dot(normal, to_viewer) < 0.0 ? -normal : normal;
    float winding = sign(u.x * v.y - u.y * v.x);
    mat3 to_world = transpose(mat3(settings[0].xyz, settings[1].xyz, settings[2].xyz));
    p.axis = to_world * mat3(unit_or_zero((rightwards * v.y - upwards * v.x) / max(length(v), 1e-20)) * winding,
                             unit_or_zero((upwards * u.x - rightwards * u.y) / max(length(u), 1e-20)) * winding, normal);
    p.to_viewer = to_world * to_viewer;
    p.light = mat3(to_world * settings[9].xyz, settings[10].rgb, settings[11].rgb);
    p.distance = is_3d ? -place_seen.z : 1e30;
    p.merged[0] = p.merged[1] = vec4(0.0);
    if (merges && pass != 4) read_weights(p, to_world, rightwards, upwards);
    p.gap = 1e30;
    if (is_3d && settings[13].x > 0.0) p.gap = gap_to(own_depth);
    if (is_3d && settings[13].y > 0.0) p.gap = min(p.gap, gap_to(lent_depth));
    return p;
}

// Parts whose shares add up to 1, drawn over each other in any order, give the whole.
vec4 part_of(vec4 whole, float share) {
    float cover = min(whole.a, 0.999);
    return whole * (cover > 1e-3 ? (1.0 - pow(1.0 - cover, share)) / cover : share);
}

// In shares of the longest: to the right, upwards, to the left and downwards.
vec4 shift_on_screen(Pixel p, vec2 shift) {
    vec3 way = mat3(settings[0].xyz, settings[1].xyz, settings[2].xyz) * (p.axis[0] * shift.x + p.axis[1] * shift.y);
    mat4 to_clip = mat4(settings[4], settings[5], settings[6], settings[7]);
    vec4 from = to_clip * vec4(place_seen, 1.0), to = to_clip * vec4(place_seen + way, 1.0);
    vec2 moved = (to.xy / max(to.w, 1e-9) - from.xy / from.w) / settings[13].z;
    return clamp(vec4(moved, -moved), 0.0, 1.0);
}
)";

inline constexpr const char* fragment_text = R"(
// How much of the pixel lies within `reach` of 0, where `place` changes by `slope` from pixel to pixel.
float coverage(float place, float reach, vec2 slope) {
    float span = max(length(slope), 1e-20);
    return clamp((reach + place) / span + 0.5, 0.0, 1.0) + clamp((reach - place) / span + 0.5, 0.0, 1.0) - 1.0;
}

// Many faint layers would be lost to a byte's rounding, each channel in its own way. So each is
// rounded up or down by chance; and one that covers is drawn more strongly, but less often.
vec4 dithered(vec4 colour) {
    float chance = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)) + float(style.w & 1023u) * 0.618034);
    float share = has(adds) || !has(premultiply) ? 1.0 : min(colour.a * (255.0 / 8.0), 1.0);
    if (chance >= share) return vec4(0.0);
    return floor(colour / share * 255.0 + chance / share) / 255.0;
}

void main() {
    vec2 u_slope = vec2(dFdx(at.x), dFdy(at.x)), v_slope = vec2(dFdx(at.y), dFdy(at.y));
    float across = at.w > 0.0 ? (at.y < 0.0 ? -1.0 : 1.0) * length(at.yw) : at.y;
    float covered = at.w > 0.0 && within_next > 0.0 ? 0.0 : 1.0;
    if (has(soft_x)) covered *= coverage(at.x - 0.5, 0.5, u_slope);
    if (has(soft_y)) covered *= coverage(across, at.z, v_slope);
    if (!has(soft_y) && at.w > 0.0 && abs(across) > at.z) covered = 0.0;

    float width = max(2.0 * at.z, 1e-20);
    vec2 share = vec2(at.x, 0.5 + across / width);
    if (has(repeats)) share.x = fract(max(min(at.x, frame.w - 1e-5), frame.z + 1e-5));
    share = mix(share, 1.0 - share, vec2(has(mirror_x), has(mirror_y)));
    float additive = has(adds) ? 1.0 : 0.0, glow = 1.0;
#if STAGED
    Pixel p = pixel_at(share, has(mirror_x) ? -u_slope : u_slope, has(mirror_y) ? -v_slope : v_slope);
    Shaded shaded = shade(p);
    if (pass == 4) {
        result = p.gap < 0.0 ? vec4(0.0) : shaded.weight * covered;
        return;
    }
    // Each sprite draws a merged surface by its share of the weight.
    float own_share = merges ? min(shaded.weight.a / max(p.merged[0].a, 1e-6), 1.0) : 1.0;
    shaded.shift *= own_share;
    shaded.shade *= from_bytes(cells.w);
    shaded.shift *= from_bytes(cells.w).a;
    vec4 colour = vec4(shaded.shade.rgb, 1.0) * shaded.shade.a;
    if (!has(premultiply)) colour.rgb /= max(tint.a, 1e-6);
    additive = max(additive, shaded.additive);
    glow = shaded.glow > 1.0 ? min(shaded.glow, 1e4) : 1.0;
    if (pass != 0) {
        // What glows is as strong as its light is far past white, in stops.
        float strength = min(log2(glow) / 3.0, 1.0);
        result = pass == 1 ? vec4(colour.rgb * strength, colour.a * max(strength, 1.0 - additive)) : shift_on_screen(p, shaded.shift);
        if (merges && pass == 1) result = part_of(result, own_share);
        // A shift of all four ways marks what stands in front, and so must not be moved either.
        result = p.gap < -1e-3 * p.distance ? vec4(pass == 2) : result * covered;
        return;
    }
#else
    if (has(tiles)) share = fract(share);
    vec4 colour = own_texel(share, level_for(u_slope, v_slope * min(1.0 / width, 1e6), frame.xy), cells.z) * tint;
#endif
#if FEATURES & 32
    float alpha = has(premultiply) ? max(colour.a, 1e-9) : 1.0;
    vec3 stored = colour.rgb / alpha;
    colour.rgb = alpha * mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
    if (settings[11].w > 0.0) colour.rgb *= glow;
#endif
    colour *= covered;
    if (dithers && !merges && has(faint) && tint.a < 0.0625) colour = dithered(colour);
    result = vec4(colour.rgb, colour.a * (1.0 - additive));
#if STAGED
    if (merges) result = part_of(result, own_share);
#endif
}
)";

}  // namespace mote::gl
