// The vertex shader. It follows the declarations in shaders.cpp.
#pragma once

namespace mote::gl {

inline constexpr const char* vertex_text = R"(
uniform highp usampler2D words;
uniform highp usampler2D parts;
uniform ivec4 call[2];

uvec4 places, looks, vector, extra, more;  // the first four texels of the PartRecord, and the seventh
uint own_item;                             // whose numbers are passed on
vec3 own_normal;
mat4 to_eye, to_clip;

uint word(uint i) {
    return texelFetch(words, ivec2(i & ((1u << ROW_BITS) - 1u), i >> ROW_BITS), 0).r;
}
vec3 point(uint i) { return uintBitsToFloat(uvec3(word(i), word(i + 1u), word(i + 2u))); }
#if ON_GPU
Look own_look;
uint own_slots[15];
uint raw(uint slot, int number, uint item) { return own_slots[number]; }
float passed_on(int number) { return own_look.passed[number]; }

void fill_slots(bool is_mesh, bool has_direction) {
    vec4 way = has_direction && !is_mesh ? vec4(own_look.heading, 0.0) : own_look.orientation;
    uvec4 a = floatBitsToUint(vec4(own_look.position.xy, is_3d ? own_look.position.z : 0.0, own_look.size.x));
    uvec3 b = floatBitsToUint(vec3(own_look.size.y, is_mesh ? own_look.size.z : own_look.rotation, own_look.frame));
    uvec4 c = floatBitsToUint(way);
    uvec3 d = floatBitsToUint(vec3(own_look.opacity, own_look.pivot));
    own_slots = uint[15](a.x, a.y, a.z, a.w, b.x, b.y, b.z, own_look.color, c.x, c.y, c.z, c.w, d.x, d.y, d.z);
}
#else
uint raw(uint slot, int number, uint item) {
    return ((extra.w >> number) & 1u) != 0u ? word(slot + item) : slot;
}
float passed_on(int number) { return uintBitsToFloat(word(more.z + uint(number) * more.w + own_item)); }
#endif
float value(uint slot, int number, uint item) {
    return clamp(uintBitsToFloat(raw(slot, number, item)), -1e30, 1e30);
}
vec3 place_of(uint item) {
    vec3 place = vec3(value(places.x, 0, item), value(places.y, 1, item), value(places.z, 2, item));
    return (to_eye * vec4(place, 1.0)).xyz;
}
vec3 vector_of(uint item) {
    return vec3(value(vector.x, 8, item), value(vector.y, 9, item), value(vector.z, 10, item));
}
vec4 colour_of(uint item) {
    vec4 colour = from_bytes(raw(looks.w, 7, item));
    if (has(faint)) colour.a = clamp(value(extra.x, 12, item), 0.0, 1.0);
    if (STAGED == 0) colour *= from_bytes(cells.w);
    return vec4(colour.rgb * (has(premultiply) && STAGED == 0 ? colour.a : 1.0), colour.a);
}
vec2 pivot_of(uint item) { return vec2(value(extra.y, 13, item), value(extra.z, 14, item)); }
vec4 turn_of(uint item) {
    vec4 turn = vec4(vector_of(item), value(vector.w, 11, item));
    return abs(dot(turn, turn) - 1.0) < 0.01 ? turn : vec4(0, 0, 0, 1);
}
vec3 turned(vec4 turn, vec3 p) { return p + 2.0 * cross(turn.xyz, cross(turn.xyz, p) + turn.w * p); }
vec3 to_viewer_from(vec3 seen) { return to_clip[2].w != 0.0 ? -seen : vec3(0, 0, 1); }
float w_of(vec3 seen) { return to_clip[2].w * seen.z + to_clip[3].w; }
vec2 unit(vec2 v) {
    float largest = max(abs(v.x), abs(v.y));
    return largest > 0.0 ? normalize(v / largest) : vec2(0.0);
}
// Which way a line runs on the screen. It holds even where the line is behind the camera.
vec2 on_screen(vec3 from, vec3 way) { return way.xy * w_of(from) - from.xy * to_clip[2].w * way.z; }
// A raw blend may use its alpha or not, so its edges have no way to fade.
bool is_smooth() { return has(premultiply) && !has(nearest); }
// Edges are smoothed, so the triangles reach a little beyond them.
float margin(vec3 seen) { return has(soft_y) ? 0.75 * pixel * w_of(seen) : 0.0; }

const vec3 nowhere = vec3(0.0);  // for all corners, which then draw nothing

vec3 sprite(uint item, uint facing, vec2 side) {
    vec3 centre = place_of(item);
    vec2 size = vec2(value(places.w, 3, item), value(looks.x, 4, item));
    if (min(size.x, size.y) <= 0.0) return nowhere;
    vec3 across = vec3(1, 0, 0), down = vec3(0, 1, 0);
    // Only along the pixels' own axes does a speck's light add up to the same wherever it is.
    bool is_speck = facing < 2u && is_smooth() && max(size.x, size.y) < pixel * w_of(centre);
    if (facing == 1u && !is_speck) {
        vec3 way = mat3(to_eye) * vector_of(item);
        if (dot(way, way) > 0.0) across = normalize(way);
        vec2 seen = on_screen(centre, across);
        vec2 along = seen == vec2(0.0) ? vec2(1, 0) : unit(seen);
        // Seen end on, a streak is as short as it is thin.
        float shown = length(seen) / max(abs(w_of(centre)), 1e-20);
        across.xy += along * max(min(size.y / size.x, 1.0) - shown, 0.0);
        down = vec3(-along.y, along.x, 0.0);
    } else if (facing == 2u) {
        across = to_eye[0].xyz;
        down = to_eye[2].xyz;
    } else if (facing == 3u) {
        down = -to_eye[1].xyz;
        vec3 right = cross(down, to_viewer_from(centre));
        across = dot(right, right) > 0.0 ? normalize(right) : to_eye[0].xyz;
    } else if (facing == 4u) {
        across = mat3(to_eye) * turned(turn_of(item), vec3(1, 0, 0));
        down = mat3(to_eye) * turned(turn_of(item), vec3(0, -1, 0));
    }
    if (facing < 2u && is_smooth()) style.x |= soft_x | soft_y;
    float angle = is_speck ? 0.0 : radians(mod(value(looks.y, 5, item), 360.0)) * (is_3d ? -1.0 : 1.0);
    vec3 x = across * cos(angle) + down * sin(angle);
    vec3 y = down * cos(angle) - across * sin(angle);
    vec2 pivot = pivot_of(item) * size * (1.0 - 2.0 * vec2(has(mirror_x), has(mirror_y)));
    centre -= x * pivot.x + y * pivot.y;
    vec2 arm = side * size / 2.0;
    arm.x += side.x * max(margin(centre + x * arm.x), 0.0);
    arm.y += side.y * margin(centre + x * arm.x);
    tint = colour_of(item);
    at.xyz = vec3(0.5 + arm.x / size.x, arm.y / size.y, 0.5);
    return centre + x * arm.x + y * arm.y;
}

bool ends_strip(uint item) { return raw(places.w, 3, item) >= 0x80000000u; }

vec3 strip(uint item, uint facing, vec2 side) {
    if (ends_strip(item)) return nowhere;
    bool at_head = side.x > 0.0;
    uint own = at_head ? item + 1u : item;
    vec3 tail = place_of(item), head = place_of(item + 1u);
    vec3 knot = at_head ? head : tail;
    vec2 along = vec2(value(looks.y, 5, item), value(looks.y, 5, item + 1u));
    tint = colour_of(own);
    own_item = own;
    style.x |= repeats;
    frame.zw = along;
    at.x = at_head ? along.y : along.x;
    if (facing == 1u) {
        vec3 to_top = mat3(to_eye) * vector_of(own) / 2.0;
        at.yz = vec2(side.y, 1.0) * length(to_top);
        return knot - to_top * side.y;
    }

    vec2 way = unit(on_screen(tail, head - tail));
    if (way == vec2(0.0)) return nowhere;
    vec3 other = place_of(at_head ? item + 2u : item - 1u);
    vec2 other_way = unit(on_screen(knot, other - knot)) * side.x;
    bool joins = !ends_strip(at_head ? item + 1u : item - 1u) && other_way != vec2(0.0) && w_of(knot) > 0.0;
    float cosine = dot(way, other_way);
    bool is_mitred = joins && cosine >= -0.5;
    vec2 mitre = is_mitred ? (way + other_way) / (1.0 + cosine) : way;
    if (is_smooth()) style.x |= soft_y;
    at.z = abs(value(places.w, 3, own)) / 2.0;
    at.y = side.y * (at.z + margin(knot));
    vec2 offset = vec2(-mitre.y, mitre.x) * at.y;

    // A sharp turn is filled by the end of the piece that leads to it.
    vec2 next_way = unit(on_screen(head, place_of(item + 2u) - head));
    if (!ends_strip(item + 1u) && dot(way, next_way) < -0.5 && w_of(head) > 0.0 && w_of(tail) > 0.0) {
        if (at_head) offset += way * abs(at.y);
        vec2 from_head = on_screen(head, knot - head) / w_of(head) + offset;
        at.w = dot(from_head, way);
        within_next = dot(from_head, next_way);
    }
    return knot + vec3(offset, 0.0);
}

vec3 quad(uint item, uint corner) {
    uint first = more.x + (item * 4u + corner) * 5u;
    vec2 texel = uintBitsToFloat(uvec2(word(first + 3u), word(first + 4u))) / uintBitsToFloat(looks.xy);
    tint = from_bytes(word(first + 2u));
    at.xyz = vec3(texel.x, texel.y - 0.5, 0.5);
    return vec3(clamp(uintBitsToFloat(uvec2(word(first), word(first + 1u))), -1e30, 1e30), 0.0);
}

vec3 mesh(uint item, uint corner, bool y_up) {
    uint corners = more.y & 0xFFFFFFu;
    if (corner >= corners) return nowhere;
    vec3 size = vec3(value(places.w, 3, item), value(looks.x, 4, item), value(looks.y, 5, item));
    float longest = max(max(size.x, size.y), max(size.z, 1e-30));
    size /= longest;
    vec4 turn = turn_of(item);
    vec3 pivot = vec3(pivot_of(item), 0.0) * vec3(1, -1, 0);
    mat3 face;
    for (int i = 0; i < 3; ++i)
        face[i] = turned(turn, (point(more.x + (corner / 3u * 3u + uint(i)) * 3u) - pivot) * size);
    mat3 axes = is_3d ? mat3(to_eye) : mat3(1, 0, 0, 0, -1, 0, 0, 0, 1);
    vec3 normal = axes * cross(face[1] - face[0], face[2] - face[0]);
    vec3 centre = place_of(item);
    bool is_front = dot(normal, to_viewer_from(centre + axes * face[0] * longest)) > 0.0;
    if (normal == vec3(0.0) || (has(convex) && !is_front)) return nowhere;
    at.xyz = vec3(0.5, 0.0, 0.5);
    if ((more.y & 0x40000000u) != 0u) {
        uint first = more.x + corners * 3u + corner * 5u;
        vec3 smooth_normal = axes * turned(turn, point(first) * size.yzx * size.zxy);
        if (smooth_normal != vec3(0.0)) normal = smooth_normal;
        at.xy = uintBitsToFloat(uvec2(word(first + 3u), word(first + 4u))) - vec2(0.0, 0.5);
        style.x |= tiles;
    }
    own_normal = normalize(normal) * (is_front ? 1.0 : -1.0);
    tint = colour_of(item);
#if !STAGED
    vec3 shade = settings[11].rgb + settings[10].rgb * clamp(dot(own_normal, settings[9].xyz), 0.0, 1.0);
    tint.rgb = min(tint.rgb * shade, has(premultiply) ? tint.a : 1.0);
#endif
    uint own = corner % 3u;
    if (y_up) axes = mat3(1.0);
    return centre + axes * (own == 0u ? face[0] : own == 1u ? face[1] : face[2]) * longest;
}

void main() {
    to_eye = mat4(settings[0], settings[1], settings[2], settings[3]);
    to_clip = mat4(settings[4], settings[5], settings[6], settings[7]);
    uint number = uint(gl_VertexID / call[0].w), vertex = uint(gl_VertexID % call[0].w);
    uint part = uint(call[0].y), item = uint(call[0].z) + number, first_face = 0u;
    if (call[0].x >= 0) {
        uint pick = word(uint(call[0].x) + 2u * number);
        part = pick & 0xFFFFu;
        first_face = pick >> 16;
        item = word(uint(call[0].x) + 2u * number + 1u);
    }
    ivec2 record = ivec2(part % PARTS_IN_A_ROW * 8u, part / PARTS_IN_A_ROW);
    places = texelFetch(parts, record, 0);
    looks = texelFetch(parts, record + ivec2(1, 0), 0);
    vector = texelFetch(parts, record + ivec2(2, 0), 0);
    extra = texelFetch(parts, record + ivec2(3, 0), 0);
    region = uintBitsToFloat(texelFetch(parts, record + ivec2(4, 0), 0));
    uvec4 image = texelFetch(parts, record + ivec2(5, 0), 0);
    more = texelFetch(parts, record + ivec2(6, 0), 0);

    uint primitive = (extra.w >> 16) & 3u, facing = (extra.w >> 18) & 7u;
    uint corner = vertex < 3u ? vertex : vertex == 5u ? 3u : 5u - vertex;  // 0 1 2, 2 1 3
#if ON_GPU
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (!find_look(int(number), own_look)) return;
    fill_slots(primitive == 2u, facing == 1u);
    item = uint(gl_InstanceID);
    if (call[0].w == 4) corner = vertex;  // of a triangle strip
#endif

    style = uvec4(extra.w & 0xFFFF0000u, 0u, image.w & 255u, item);
    uvec4 is_bound = uvec4(equal(call[1], ivec4(image.w >> 8)));
    style.y = has(in_atlas) ? 4u : is_bound.y + 2u * is_bound.z + 3u * is_bound.w;
    frame = vec4(uintBitsToFloat(image.xy), 0.0, 1.0);
    uvec2 grid = uvec2(image.z & 0xFFFFu, image.z >> 16);
    uvec4 last = texelFetch(parts, record + ivec2(7, 0), 0);
    cells = uvec4(grid, uint(clamp(value(looks.z, 6, item), 0.0, float(grid.x * grid.y - 1u))), last.x);
    if (!has(layered) && grid != uvec2(1u)) style.x |= in_grid;

    vec2 side = vec2(corner & 1u, corner >> 1) * 2.0 - 1.0;
    vec3 seen = nowhere;
    tint = vec4(0.0);
    at = vec4(0.0);
    within_next = 0.0;
    own_item = item;
    own_normal = vec3(0.0);
#if FEATURES & 1
    if (primitive == 0u) seen = sprite(item, facing, side);
#endif
#if FEATURES & 2
    if (primitive == 1u) seen = quad(item, corner);
#endif
#if FEATURES & 4
    if (primitive == 2u && !(has(face_by_face) && vertex >= 3u)) seen = mesh(item, first_face * 3u + vertex, last.y != 0u);
#endif
#if FEATURES & 8
    if (primitive == 3u) seen = strip(item, facing, side);
#endif
    if (pass == 3 && more.y < 0x80000000u) seen = nowhere;
#if STAGED
    place_seen = seen;
    normal_seen = own_normal;
    for (int i = 0; i < (max(PASSED, 1) + 3) / 4; ++i) {
        vec4 four = vec4(0.0);
        for (int k = 0; k < 4; ++k) {
            if (4 * i + k < PASSED) four[k] = passed_on(4 * i + k);
        }
        passed[i] = four;
    }
#endif
    gl_Position = to_clip * vec4(seen, 1.0);
}
)";

}  // namespace mote::gl
