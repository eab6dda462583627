// Every loop over lanes, compiled once for each instruction set. All sets give the same bits.
#pragma once

#include <cstring>

#include "runtime/graph/flicks.hpp"
#include "runtime/machine/instruction.hpp"
#include "runtime/machine/liquid.hpp"

namespace mote::machine {

// A count of flicks for each lane, as low and high words. Where no life reaches 2^32 flicks there
// are no high words, and differences are taken modulo 2^32.
struct FlickLanes {
    Lanes low, high;

    bool wide() const { return high.words != nullptr; }
};

// The same count in every lane.
class UniformFlicks {
public:
    explicit UniformFlicks(graph::Flicks time) {
        low_.fill(static_cast<Word>(time));
        high_.fill(static_cast<Word>(time >> 32));
    }
    FlickLanes lanes(bool wide) const { return {{low_.data()}, {wide ? high_.data() : nullptr}}; }

private:
    std::array<Word, group> low_{}, high_{};
};

struct Lives {
    FlickLanes birth, span;
};

// A bit for each lane, from the lowest of the first byte on.
using Mask = std::uint8_t;

// The bits of the group that begins at that lane.
inline unsigned load_group_mask(const Mask* mask, std::size_t first) {
    std::uint16_t bits = 0;
    std::memcpy(&bits, mask + first / 8, sizeof bits);
    return bits;
}

inline void store_group_mask(unsigned bits, Mask* mask, std::size_t first) {
    const auto narrow = static_cast<std::uint16_t>(bits);
    std::memcpy(mask + first / 8, &narrow, sizeof narrow);
}

template <class T>
struct Packing {
    Lanes from;
    T* to = nullptr;
};

// Lanes that belong together, from the end of the run before.
struct Run {
    std::uint32_t source;  // its lane among the values that are the same all through it
    std::uint32_t end;
};

struct Range {
    float low, high;
};

// The points of strips, and where they go. `z` is null in 2D.
template <class Array>
struct PointArrays {
    Array x, y, z, width, along;
};

// What is seen: a centre, and how far it reaches to either side.
struct Window {
    float x = 0, y = 0, half_width = 0, half_height = 0;
};

// A place p is within a plane by plane . (p, 1).
using Frustum = std::array<std::array<float, 4>, 5>;

// A camera. Each row gives a point's distance along one of its axes, as row . (x, y, z, 1).
struct Lens {
    std::array<float, 4> right{}, down{}, ahead{};
    float focal = 1, nearest = 0;
    Window window{};
    float axis_x = 0, axis_y = 0;  // the pixel that it looks at
    float perspective = 1;         // 0 if it is orthographic
};

struct SpriteLanes {
    Lanes x, y, z, width, height, thickness, rotation;
    std::array<Lanes, 3> heading{};  // null unless sprites point along it
};

struct ScreenLanes {
    float *x, *y, *depth, *width, *height, *thickness, *rotation;
};

struct Kernels {
    std::size_t width = 1;  // lanes in a vector. A pair's firsts and seconds alternate by vectors
    std::array<Kernel, opcode_count> instructions{};

    void (*elapsed)(const Lives&, graph::Flicks now, Word* seconds, std::size_t count) = nullptr;
    void (*lifetime)(const Lives&, graph::Flicks now, Word* seconds, std::size_t count) = nullptr;
    void (*progress)(const Lives&, graph::Flicks now, Word* share, std::size_t count) = nullptr;
    void (*expired)(const Lives&, graph::Flicks now, Mask* mask, std::size_t count) = nullptr;
    void (*nonzero)(Lanes floats, Mask* mask, std::size_t count) = nullptr;

    // Copies the lanes that the mask keeps, in order, and returns how many. It writes up to a group
    // beyond those, and may work in place. Floats that are NaN or infinite become 0.
    std::size_t (*pack)(std::span<const Packing<float>>, std::span<const Packing<Word>>,
                        const Mask* keep, std::size_t count) = nullptr;

    // Gives each run its source's value. It writes up to a group beyond them.
    void (*spread)(Lanes values, std::span<const Run>, Word* out) = nullptr;
    // Holds floats to at most those.
    void (*limit)(Word* floats, Lanes most, std::size_t count) = nullptr;
    Range (*range)(const Word* floats, std::size_t count) = nullptr;
    // Copies them with finite values, positive widths and 1 - along, up to a group beyond `count`.
    // It marks each that is closer to the next than `shortest_piece` of their width.
    void (*copy_points)(const PointArrays<Lanes>&, const PointArrays<float*>&, Mask* is_close,
                        std::size_t count) = nullptr;

    // Both clear the bits of the sprites that cannot be seen.
    void (*cull)(const Window&, const SpriteLanes&, Mask* keep, std::size_t count) = nullptr;
    void (*cull_in_3d)(const Frustum&, const SpriteLanes&, Mask* keep, std::size_t count) = nullptr;
    void (*project)(const Lens&, const SpriteLanes&, const ScreenLanes&,
                    std::size_t count) = nullptr;
    void (*headings)(const float* degrees, std::size_t count, float* cosines,
                     float* sines) = nullptr;

    struct Liquid {
        using Pass = void (*)(const LiquidLanes&, const LiquidSubstep&, std::size_t first,
                              std::size_t end);
        Pass measure = nullptr, apply = nullptr;
    };
    std::array<Liquid, 2> liquid{};  // for 2D, and for 3D
};

// So short a piece of a strip has no direction to speak of.
inline constexpr float shortest_piece = 0.01F;

// For the best instruction set that this processor has.
const Kernels& best_kernels();

// What `elapsed` gives for a lane of that age, which is under 2^32 flicks.
inline float lane_seconds(graph::Flicks age) {
    return static_cast<float>(age >> 1) / (graph::flicks_per_second / 2.0F);
}

}  // namespace mote::machine
