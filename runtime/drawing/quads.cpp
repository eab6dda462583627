#include "runtime/drawing/quads.hpp"

#include <algorithm>

#include "runtime/drawing/cell.hpp"

namespace mote::drawing {

void Quads::reserve(std::size_t count) {
    quads_.reserve(count);
    depths_.reserve(count);
}

void Quads::begin(const Item& item, const View& view) {
    item_ = &item;
    offset_ = item.offset();
    lens_ = item.effect().axes == 3 ? std::optional(view.lens(item.offset())) : std::nullopt;
    window_ = lens_ ? lens_->window : view.window(glm::dvec3(0));
    premultiplies_ = blend_state(item.material.blend).premultiply;
    quads_.clear();
    depths_.clear();
}

bool Quads::is_seen(const Quad& quad) const {
    const auto [left, right] = std::minmax({quad[0].x, quad[1].x, quad[2].x, quad[3].x});
    const auto [top, bottom] = std::minmax({quad[0].y, quad[1].y, quad[2].y, quad[3].y});
    const machine::Window& w = *window_;
    return right >= w.x - w.half_width && left <= w.x + w.half_width &&
           bottom >= w.y - w.half_height && top <= w.y + w.half_height;
}

void Quads::reverse_from(std::size_t first) {
    std::ranges::reverse(std::span(quads_).subspan(first));
    if (lens_) std::ranges::reverse(std::span(depths_).subspan(first));
}

Batch Quads::finish(Arenas& arenas) const {
    Batch batch = item_->empty_batch();
    batch.size = quads_.size();
    if (batch.size == 0) return batch;
    batch.quads = std::ranges::copy(quads_, arenas.quads.take(batch.size)).out - batch.size;
    if (lens_)
        batch.depth = {std::ranges::copy(depths_, arenas.floats.take(batch.size)).out - batch.size,
                       1};
    if (item_->sort == graph::Sort::Y) {
        float* ys = arenas.floats.take(batch.size);
        for (std::size_t i = 0; i < batch.size; ++i) ys[i] = (quads_[i][1].y + quads_[i][2].y) / 2;
        batch.y = {ys, 1};
    }
    return batch;
}

// A flat renderer stretches a texture evenly over each triangle, so a sprite whose far side is
// noticeably further away is cut into a grid.
Batch lay_flat(const Item& item, const Batch& sprites, const Canvas& canvas, Quads& quads) {
    constexpr int finest = 6;
    quads.begin(item, canvas.view);
    for (std::size_t i = 0; i < sprites.size; ++i) {
        const Sprite sprite = sprites[i];
        const glm::vec3 centre(sprite.x, sprite.y, sprites.depth[i]);
        std::array<float, machine::group> degrees{sprite.rotation};
        std::array<float, machine::group> cos{};
        std::array<float, machine::group> sin{};
        canvas.workspace.machine.kernels().headings(degrees.data(), 1, cos.data(), sin.data());
        const glm::vec3 across = glm::vec3(cos[0], 0, -sin[0]) * sprite.width;
        const glm::vec3 down = glm::vec3(sin[0], 0, cos[0]) * sprite.height;
        const Cell cell = cell_of(sprites, sprite.frame);

        const std::optional<Projected> middle = quads.to_screen(centre);
        const float slant = middle ? (sprite.width + sprite.height) / middle->depth : 1;
        const int cuts = slant > 0 ? static_cast<int>(std::min<float>(1 + slant * 10, finest)) : 1;
        for (int piece = 0; piece < cuts * cuts; ++piece) {
            Quad quad{};
            int corners = 0;
            float depth = 0;
            for (; corners < 4; ++corners) {
                const int column = piece % cuts + corners % 2;
                const int row = piece / cuts + corners / 2;
                const glm::vec2 share = glm::vec2(column, row) / static_cast<float>(cuts);
                const auto seen =
                    quads.to_screen(centre + across * (share.x - 0.5F) + down * (share.y - 0.5F));
                if (!seen) break;
                quad[static_cast<std::size_t>(corners)] = {seen->place.x, seen->place.y,
                                                           quads.paint(sprite.color),
                                                           cell.u.at(share.x), cell.v.at(share.y)};
                depth = std::max(depth, seen->depth);
            }
            // By its far edge, so that what stands on it is drawn over it.
            if (corners == 4) quads.add(quad, depth);
        }
    }
    return quads.finish(canvas.arenas);
}

}  // namespace mote::drawing
