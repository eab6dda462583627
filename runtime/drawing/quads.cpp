#include "runtime/drawing/quads.hpp"

#include <algorithm>

#include "runtime/drawing/cell.hpp"

namespace mote::drawing {

Quads::Quads(const Item& item, const DrawContext& drawing)
    : item_(item),
      arenas_(drawing.arenas),
      offset_(item.offset()),
      lens_(item.effect().axes == 3 ? std::optional(drawing.view.lens(item.offset()))
                                    : std::nullopt),
      window_(lens_ ? lens_->window : drawing.view.window(glm::dvec3(0))),
      premultiplies_(blend_state(item.material.blend).premultiply),
      quads_(arenas_.quads),
      depths_(arenas_.floats) {}

Batch Quads::finish() {
    Batch batch = item_.empty_batch();
    const std::span<const Quad> quads = quads_.finish();
    if (quads.empty()) return batch;
    batch.size = quads.size();
    batch.quads = quads.data();
    if (lens_) batch.depth = {depths_.finish().data(), 1};
    if (item_.sort == graph::Sort::Y) {
        float* ys = arenas_.floats.take(batch.size);
        for (std::size_t i = 0; i < batch.size; ++i) ys[i] = (quads[i][1].y + quads[i][2].y) / 2;
        batch.y = {ys, 1};
    }
    return batch;
}

// A flat renderer intervales a texture evenly over each triangle, so a sprite whose far side is
// noticeably further away is cut into a grid.
Batch lay_flat(const Item& item, const Batch& sprites, const DrawContext& drawing) {
    constexpr int finest = 6;
    Quads quads(item, drawing);
    for (std::size_t i = 0; i < sprites.size; ++i) {
        const Sprite sprite = sprites[i];
        const glm::vec3 centre(sprite.x, sprite.y, sprites.depth[i]);
        std::array<float, machine::group> degrees{sprite.rotation};
        std::array<float, machine::group> cos{};
        std::array<float, machine::group> sin{};
        drawing.workspace.machine.kernels().headings(degrees.data(), 1, cos.data(), sin.data());
        const glm::vec3 across = glm::vec3(cos[0], 0, -sin[0]) * sprite.width;
        const glm::vec3 down = glm::vec3(sin[0], 0, cos[0]) * sprite.height;
        const Cell cell = cell_of(sprites, sprite.frame);

        const Projected middle = quads.to_screen(centre);
        const float slant = middle.is_ahead() ? (sprite.width + sprite.height) / middle.depth : 1;
        const int cuts = slant > 0 ? static_cast<int>(std::min<float>(1 + slant * 10, finest)) : 1;
        for (int piece = 0; piece < cuts * cuts; ++piece) {
            Quad quad{};
            int corners = 0;
            float depth = 0;
            for (; corners < 4; ++corners) {
                const int column = piece % cuts + corners % 2;
                const int row = piece / cuts + corners / 2;
                const glm::vec2 share = glm::vec2(column, row) / static_cast<float>(cuts);
                const Projected seen =
                    quads.to_screen(centre + across * (share.x - 0.5F) + down * (share.y - 0.5F));
                if (!seen.is_ahead()) break;
                quad[static_cast<std::size_t>(corners)] = {seen.place.x, seen.place.y,
                                                           quads.paint(sprite.color),
                                                           cell.u.at(share.x), cell.v.at(share.y)};
                depth = std::max(depth, seen.depth);
            }
            // By its far edge, so that what stands on it is drawn over it.
            if (corners == 4) quads.add(quad[0], quad[1], quad[2], quad[3], depth);
        }
    }
    return quads.finish();
}

}  // namespace mote::drawing
