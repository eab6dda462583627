#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <mote/triangles.hpp>

#include "runtime/drawing/flat/cell.hpp"
#include "runtime/machine/kernels.hpp"

namespace mote {
namespace {

// From a texture's own texels to a region's units.
struct Mapping {
    glm::vec2 origin, scale;

    drawing::Cell apply(drawing::Cell cell) const {
        return {{origin.x + cell.u.first * scale.x, origin.x + cell.u.second * scale.x},
                {origin.y + cell.v.first * scale.y, origin.y + cell.v.second * scale.y}};
    }
};

// Keeps the corners finite, wherever the item is and however large.
float tame(float value) { return std::min(std::max(value, -1e30F), 1e30F); }

// As `premultiplied`, but with red and blue in one multiplication.
std::uint32_t premultiply_bytes(std::uint32_t color) {
    const std::uint32_t alpha = color >> 24;
    const auto scale = [alpha](std::uint32_t pair) {
        const std::uint32_t product = pair * alpha + 0x00800080;
        return (product + (product >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
    };
    return scale(color & 0x00FF00FF) | scale(color >> 8 & 0xFF) << 8 | alpha << 24;
}

// A few hundred at a time, so that all but the stores are loops over plain arrays.
void expand_sprites(const Batch& batch, Mapping mapping, Vertex* out) {
    constexpr std::size_t run = 128;
    using Floats = std::array<float, run>;
    const bool premultiplies = blend_state(batch.material.blend).premultiply;
    const machine::Kernels& kernels = machine::best_kernels();
    float frame = 0;
    drawing::Cell cell = mapping.apply(drawing::cell_of(batch, frame));

    for (std::size_t first = 0; first < batch.size; first += run) {
        const std::size_t count = std::min(run, batch.size - first);
        const auto load = [&](auto stream, auto& to) {
            if (stream.stride == 0) to.fill(stream[0]);
            if (stream.stride != 0)
                std::fill(std::copy_n(stream.data + first, count, to.begin()), to.end(), 0);
        };
        Floats x, y, width, height, degrees, cos,
            sin;                                // NOLINT(*-member-init): each is filled whole
        std::array<std::uint32_t, run> colors;  // NOLINT(*-member-init)
        load(batch.x, x);
        load(batch.y, y);
        load(batch.width, width);
        load(batch.height, height);
        load(batch.rotation, degrees);
        load(batch.color, colors);
        kernels.headings(degrees.data(), batch.rotation.stride == 0 ? 1 : run, cos.data(),
                         sin.data());
        if (batch.rotation.stride == 0) {
            cos.fill(float{cos[0]});
            sin.fill(float{sin[0]});
        }
        // The two half diagonals.
        Floats falling_x, falling_y, rising_x, rising_y;  // NOLINT(*-member-init)
        for (std::size_t i = 0; i < run; ++i) {
            const float dx = tame(width[i]) / 2;
            const float dy = tame(height[i]) / 2;
            falling_x[i] = dx * cos[i] - dy * sin[i];
            falling_y[i] = dx * sin[i] + dy * cos[i];
            rising_x[i] = dx * cos[i] + dy * sin[i];
            rising_y[i] = dx * sin[i] - dy * cos[i];
            x[i] = tame(x[i]);
            y[i] = tame(y[i]);
        }
        for (std::size_t i = 0; premultiplies && i < run; ++i)
            colors[i] = premultiply_bytes(colors[i]);

        for (std::size_t i = 0; i < count; ++i, out += vertices_per_sprite) {
            if (batch.frame[first + i] != frame)
                cell = mapping.apply(drawing::cell_of(batch, frame = batch.frame[first + i]));
            const auto color = std::bit_cast<Color>(colors[i]);
            out[0] = {x[i] - falling_x[i], y[i] - falling_y[i], color, cell.u.first, cell.v.first};
            out[1] = {x[i] + rising_x[i], y[i] + rising_y[i], color, cell.u.second, cell.v.first};
            out[2] = {x[i] - rising_x[i], y[i] - rising_y[i], color, cell.u.first, cell.v.second};
            out[3] = {x[i] - rising_x[i], y[i] - rising_y[i], color, cell.u.first, cell.v.second};
            out[4] = {x[i] + rising_x[i], y[i] + rising_y[i], color, cell.u.second, cell.v.first};
            out[5] = {x[i] + falling_x[i], y[i] + falling_y[i], color, cell.u.second,
                      cell.v.second};
        }
    }
}

void expand_quads(const Batch& batch, Mapping mapping, Vertex* out) {
    for (const Quad& quad : std::span(batch.quads, batch.size)) {
        for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
            const Vertex& from = quad[corner];
            *out++ = {from.x, from.y, from.color, mapping.origin.x + from.u * mapping.scale.x,
                      mapping.origin.y + from.v * mapping.scale.y};
        }
    }
}

// Until the faces are in order, u holds each one's nearness, and v the corner's number.
void expand_mesh(const Batch& batch, std::size_t item, Mapping mapping, std::span<Vertex> out) {
    using Face = std::array<Vertex, 3>;
    const Mesh& mesh = *batch.mesh;
    const auto& q = batch.orientation;
    const Sprite sprite = batch[item];
    const glm::vec3 sides =
        batch.thickness.data == nullptr
            ? glm::vec3(tame(sprite.width))
            : glm::vec3(tame(sprite.width), tame(sprite.height), tame(batch.thickness[item]));
    const float longest = std::max({sides.x, sides.y, sides.z, 1e-30F});
    glm::mat3 turn = glm::mat3_cast(glm::quat(q[3][item], q[0][item], q[1][item], q[2][item]));
    for (int axis = 0; axis < 3; ++axis) turn[axis] *= sides[axis] / longest;
    const bool premultiplies = blend_state(batch.material.blend).premultiply;
    const SeenLight light = batch.light != nullptr ? *batch.light : SeenLight();
    const glm::mat3 of_normals(glm::cross(turn[1], turn[2]), glm::cross(turn[2], turn[0]),
                               glm::cross(turn[0], turn[1]));
    const std::span faces(reinterpret_cast<Face*>(out.data()), out.size() / 3);
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const std::array corners{turn * mesh.corners[3 * face], turn * mesh.corners[3 * face + 1],
                                 turn * mesh.corners[3 * face + 2]};
        const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const float size = mesh.convex && normal.z <= 0 ? 0 : longest;
        const auto lit = [&](glm::vec3 way) {
            const float facing =
                glm::dot(way, light.towards) / glm::length(way) * (normal.z < 0 ? -1.0F : 1.0F);
            const glm::vec3 shade =
                light.ambient + light.color * (facing > 0 ? std::min(facing, 1.0F) : 0);
            const auto channel = [&](float value, int which) {
                return static_cast<std::uint8_t>(
                    std::lround(std::min(value * shade[which], 255.0F)));
            };
            const Color color{channel(sprite.color.r, 0), channel(sprite.color.g, 1),
                              channel(sprite.color.b, 2), sprite.color.a};
            return premultiplies ? premultiplied(color) : color;
        };
        const Color flat = lit(normal);
        for (std::size_t i = 0; i < 3; ++i) {
            faces[face][i] = {
                tame(sprite.x) + size * corners[i].x,
                tame(sprite.y) + (batch.y_up ? size : -size) * corners[i].y,
                mesh.surface.empty() ? flat : lit(of_normals * mesh.surface[3 * face + i].normal),
                corners[0].z + corners[1].z + corners[2].z, static_cast<float>(3 * face + i)};
        }
    }
    if (!mesh.convex) std::ranges::sort(faces, {}, [](const Face& face) { return face[0].u; });
    const drawing::Cell cell = mapping.apply(drawing::cell_of(batch, sprite.frame));
    for (Face& face : faces) {
        // A flat renderer need not repeat a texture, so a face keeps to the repeat of its middle.
        std::array<glm::vec2, 3> uvs{glm::vec2(0.5F), glm::vec2(0.5F), glm::vec2(0.5F)};
        for (std::size_t i = 0; i < 3 && !mesh.surface.empty(); ++i)
            uvs[i] = mesh.surface[static_cast<std::size_t>(face[i].v)].uv;
        const glm::vec2 repeat = glm::floor((uvs[0] + uvs[1] + uvs[2]) / 3.0F);
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::vec2 share = glm::clamp(uvs[i] - repeat, 0.0F, 1.0F);
            face[i].u = cell.u.at(share.x);
            face[i].v = cell.v.at(share.y);
        }
    }
}

}  // namespace

std::size_t vertices_per_item(const Batch& batch) {
    return batch.primitive == Primitive::Meshes ? batch.mesh->corners.size() : vertices_per_sprite;
}

std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices, std::size_t first) {
    if (first >= batch.size) return 0;
    return expand_to_triangles(batch, vertices, first,
                               {0, 0, static_cast<float>(batch.texture->width),
                                static_cast<float>(batch.texture->height)});
}

std::size_t expand_to_triangles(const Batch& batch, std::span<Vertex> vertices, std::size_t first,
                                const TextureRegion& region) {
    if (first >= batch.size) return 0;
    const std::size_t each = vertices_per_item(batch);
    const Batch part = batch.slice(first, std::min(batch.size - first, vertices.size() / each));
    const glm::vec2 corner(region.left, region.top);
    const glm::vec2 size(region.width, region.height);
    const Mapping mapping{corner, size / glm::vec2(batch.texture->width, batch.texture->height)};
    switch (batch.primitive) {
        case Primitive::Sprites: expand_sprites(part, mapping, vertices.data()); break;
        case Primitive::Quads: expand_quads(part, mapping, vertices.data()); break;
        case Primitive::Strips:
        case Primitive::Mixed: return 0;
        case Primitive::Meshes:
            for (std::size_t i = 0; i < part.size; ++i)
                expand_mesh(part, i, mapping, vertices.subspan(i * each, each));
    }
    return part.size;
}

}  // namespace mote
