#include "runtime/drawing/lines.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace mote::drawing {

// One point before the first and two after the last can be read.
Lines::Lines(const Item& model, std::size_t most, const DrawContext& drawing)
    : batch(drawing.empty_batch(model, Primitive::Strips)),
      colors(drawing.arenas.words.take(most + 3) + 1) {
    const graph::Program& look = model.strip->graph.look;
    if (look.find(graph::Sink::Across) != nullptr) batch.facing = Facing::Direction;
    batch.is_faint = look.find(graph::Sink::Opacity) != nullptr;
    batch.color = {colors, 1};
    const auto add = [&](int channel) {
        const auto own = static_cast<Channel>(channel);
        stream_of(batch, own) = {floats[own] = drawing.arenas.floats.take(most + 3) + 1, 1};
    };
    for (int axis = 0; axis < batch.space->dimensions; ++axis) {
        add(X + axis);
        if (batch.facing == Facing::Direction) add(DirectionX + axis);
    }
    if (model.effect().is_top_down) add(Z);
    add(Width);
    add(Along);
    if (batch.is_faint) add(Opacity);
    float* const room = drawing.make_room_to_pass(batch, most + 3);
    passed = std::span(floats).subspan(channel_count, room != nullptr ? batch.pixels->passed : 0);
    for (std::size_t i = 0; i < passed.size(); ++i) passed[i] = room + 1 + i * batch.passed_pitch;
    if (room != nullptr) batch.passed = room + 1;
}

void Lines::set_apart(std::ptrdiff_t i) {
    for (float* stream : std::span(floats).first(channel_count + passed.size())) {
        if (stream != nullptr) stream[i] = 0;
    }
    floats[Width][i] = -0.0F;
    colors[i] = 0;
}

Batch Lines::finish() {
    const auto size = static_cast<std::ptrdiff_t>(batch.size);
    for (const std::ptrdiff_t i : {std::ptrdiff_t{-1}, size, size + 1}) set_apart(i);
    return batch;
}

// The image's +x points to the head, as a sprite's does along its velocity.
void Lines::wrap_texture(std::size_t first, std::size_t end, Wrap wrap) {
    float* const along = floats[Along];
    if (wrap.by_length || wrap.tile > 0) {
        along[end - 1] = 0;
        for (std::size_t i = end - 1; i > first; --i)
            along[i - 1] = along[i] + glm::distance(place(i - 1), place(i));
        const float whole = wrap.tile > 0 ? wrap.tile : along[first] > 0 ? along[first] : 1;
        for (std::size_t i = first; i < end; ++i) along[i] = 1 - along[i] / whole;
    }
    for (std::size_t i = first; wrap.scroll != 0 && i < end; ++i) along[i] += wrap.scroll;
}

void Lines::end_line(std::size_t first, std::size_t end, Wrap wrap) {
    wrap_texture(first, end, wrap);
    float* const widths = floats[Width];
    const auto is_apart = [&](std::size_t a, std::size_t b) {
        const glm::vec3 way = place(a) - place(b);
        const float least = std::max(widths[a], widths[b]) * machine::shortest_piece;
        return batch.facing == Facing::Direction || glm::dot(way, way) > least * least;
    };
    // From the head on, which stays where it is.
    std::size_t tail = end;
    for (std::size_t i = end; i-- > first && std::fabs(floats[Along][i]) < 1e6F;) {
        if (tail < end && !is_apart(i, tail)) continue;
        if (--tail == i) continue;
        for (float* stream : std::span(floats).first(channel_count + passed.size())) {
            if (stream != nullptr) stream[tail] = stream[i];
        }
        colors[tail] = colors[i];
    }
    for (std::size_t i = first; i < tail; ++i) widths[i] = -0.0F;
    widths[end - 1] = -std::fabs(widths[end - 1]);
}

void Lines::shift(std::size_t first, std::size_t end, glm::dvec3 by) {
    for (int axis = 0; axis < (floats[Z] != nullptr ? 3 : 2); ++axis) {
        for (std::size_t i = first; by[axis] != 0 && i < end; ++i) {
            float& place = floats[static_cast<std::size_t>(axis)][i];
            place = static_cast<float>(place + by[axis]);
        }
    }
}

}  // namespace mote::drawing
