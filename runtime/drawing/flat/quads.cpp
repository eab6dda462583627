#include "runtime/drawing/flat/quads.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "runtime/drawing/channels.hpp"
#include "runtime/drawing/flat/cell.hpp"
#include "runtime/drawing/view.hpp"

namespace mote::drawing {

Batch blank_like(const Batch& other, Primitive primitive) {
    Batch batch = blank_batch();
    batch.texture = other.texture;
    batch.material = other.material;
    batch.layer = other.layer;
    batch.effect = other.effect;
    batch.mesh = other.mesh;
    batch.light = other.light;
    batch.primitive = primitive;
    return batch;
}

namespace {

// The image's right and down, before its rotation.
std::pair<glm::vec3, glm::vec3> axes_of(const Batch& sprites, std::size_t i, glm::vec3 centre) {
    if (sprites.facing == Facing::Ground) return {{1, 0, 0}, {0, 0, 1}};
    if (sprites.facing == Facing::Turned) {
        const auto& [x, y, z, w] = sprites.orientation;
        const glm::quat turn(w[i], x[i], y[i], z[i]);
        return {turn * glm::vec3(1, 0, 0), turn * glm::vec3(0, -1, 0)};
    }
    const BatchSpace& space = *sprites.space;
    const glm::vec3 seen = space.projection[2][3] != 0
                               ? -glm::vec3(space.view * glm::vec4(centre, 1))
                               : glm::vec3(0, 0, 1);
    const glm::vec3 to_viewer = seen * glm::mat3(space.view);
    const glm::vec3 right(to_viewer.z, 0, -to_viewer.x);
    return {glm::length(right) > 0 ? glm::normalize(right) : glm::vec3(1, 0, 0), {0, -1, 0}};
}

}  // namespace

Quads::Quads(const Batch& native, Arenas& arenas)
    : native_(native),
      offset_(native.space->origin),
      premultiplies_(blend_state(native.material.blend).premultiply),
      firsts_(arenas.words.take(native.size + 1)),
      quads_(arenas.quads),
      depths_(arenas.floats) {
    if (native.space->dimensions == 3) {
        window_ = lens_.emplace(lens_of(*native.space)).window;
    } else if (native.space->visible) {
        window_ = window_of(*native.space->visible);
    }
}

FlatPart Quads::finish() {
    begin_item(native_.size);
    Batch batch = blank_like(native_, Primitive::Quads);
    batch.material.mirror_x = batch.material.mirror_y = false;
    batch.size = count_;
    batch.quads = quads_.finish().data();
    if (lens_ && count_ > 0) batch.depth = {depths_.finish().data(), 1};
    return {batch, firsts_};
}

// A flat renderer spreads a texture evenly over each triangle, so a sprite whose far side is
// noticeably further away is cut into a grid.
FlatPart flatten_standing_sprites(const Batch& sprites, Arenas& arenas) {
    constexpr int finest = 6;
    Quads quads(sprites, arenas);
    for (std::size_t i = 0; i < sprites.size; ++i) {
        quads.begin_item(i);
        const Sprite sprite = sprites[i];
        glm::vec3 centre(sprite.x, sprite.y, sprites.z[i]);
        std::array<float, machine::group> degrees{sprite.rotation};
        std::array<float, machine::group> cos{};
        std::array<float, machine::group> sin{};
        machine::best_kernels().headings(degrees.data(), 1, cos.data(), sin.data());
        const auto [right, below] = axes_of(sprites, i, centre);
        const glm::vec3 across = (right * cos[0] - below * sin[0]) * sprite.width;
        const glm::vec3 down = (right * sin[0] + below * cos[0]) * sprite.height;
        const glm::vec2 pivot = pivot_of(sprites, i);
        centre -= across * pivot.x + down * pivot.y;
        const Cell cell = cell_of(sprites, sprite.frame);

        const Projected middle = quads.to_screen(centre);
        const float slant = middle.is_ahead() ? (sprite.width + sprite.height) / middle.depth : 1;
        const int cuts = slant > 0 ? static_cast<int>(std::min<float>(1 + slant * 10, finest)) : 1;
        for (int piece = 0; piece < cuts * cuts; ++piece) {
            // What lies nearer than the camera sees is cut off, which leaves up to five corners.
            std::array<Vertex, 8> corners{};
            std::size_t count = 0;
            float depth = 0;
            const auto see = [&](glm::vec2 share) {
                return quads.to_screen(centre + across * (share.x - 0.5F) +
                                       down * (share.y - 0.5F));
            };
            const auto add_corner = [&](glm::vec2 share) {
                const Projected seen = see(share);
                if (!seen.is_ahead()) return;
                corners[count++] = {seen.place.x, seen.place.y, quads.paint(sprite.color),
                                    cell.u.at(share.x), cell.v.at(share.y)};
                depth = std::max(depth, seen.depth);
            };
            const auto share_of = [&](int corner) {
                const int column = piece % cuts + (corner + 1) / 2 % 2;
                const int row = piece / cuts + corner / 2 % 2;
                return glm::vec2(column, row) / static_cast<float>(cuts);
            };
            for (int corner = 0; corner < 4; ++corner) {
                add_corner(share_of(corner));
                if (const auto cut =
                        quads.crossing(see(share_of(corner)), see(share_of(corner + 1))))
                    add_corner(glm::mix(share_of(corner), share_of(corner + 1), *cut));
            }
            if (count >= 3)
                quads.add(corners[0], corners[1], corners[std::min<std::size_t>(3, count - 1)],
                          corners[2], depth);
            if (count >= 5) quads.add(corners[0], corners[3], corners[4], corners[4], depth);
        }
    }
    return quads.finish();
}

}  // namespace mote::drawing
