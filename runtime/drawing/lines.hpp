// The streams of a batch of strips, as they are filled.
#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

// How the texture lies along a line.
struct Wrap {
    float tile = 0, scroll = 0;
    bool by_length = false;  // evenly, and not as the points' `along` says
};

struct Lines {
    // For a strip's batch with at most that many points.
    Lines(const Item& model, std::size_t most, const DrawContext& drawing);
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    // Finishes the points [first, end), which run from a tail to a head and have 1 - Input::Along.
    // Those that are too close to be a piece are left out: points joined to none take their place.
    void end_line(std::size_t first, std::size_t end, Wrap wrap);
    void shift(std::size_t first, std::size_t end, glm::dvec3 by);
    Batch finish();

    Batch batch;  // its size is the number of points so far
    // The channels, and then `passed`. Null where it has no such stream.
    std::array<float*, channel_count + PixelStage::most_passed> floats{};
    graph::Word* colors;
    std::span<float*> passed;

private:
    glm::vec3 place(std::size_t i) const {
        return {floats[X][i], floats[Y][i], batch.space->dimensions == 3 ? floats[Z][i] : 0};
    }
    void wrap_texture(std::size_t first, std::size_t end, Wrap wrap);
    void set_apart(std::ptrdiff_t i);
};

}  // namespace mote::drawing
