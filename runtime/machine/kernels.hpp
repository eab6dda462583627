// Every loop over lanes, compiled once for each instruction set. All sets give the same bits.
#pragma once

#include "runtime/graph/flicks.hpp"
#include "runtime/machine/instruction.hpp"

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

// A mask has a byte for each group and a bit for each lane.
using Mask = std::uint8_t;

struct Kernels {
    std::size_t width = 1;  // lanes in a vector. A pair's firsts and seconds alternate by vectors
    std::array<Kernel, opcode_count> instructions{};

    void (*elapsed)(const Lives&, graph::Flicks now, Word* seconds, std::size_t count) = nullptr;
    void (*lifetime)(const Lives&, graph::Flicks now, Word* seconds, std::size_t count) = nullptr;
    void (*progress)(const Lives&, graph::Flicks now, Word* share, std::size_t count) = nullptr;
    void (*expired)(const Lives&, graph::Flicks now, Mask* mask, std::size_t count) = nullptr;
    void (*nonzero)(Lanes floats, Mask* mask, std::size_t count) = nullptr;

    // Copy the lanes that the mask keeps, in order, and return how many. They write up to a group
    // beyond those, and may work in place. Floats that are NaN or infinite become 0.
    std::size_t (*pack_bits)(Lanes from, const Mask* keep, std::size_t count, Word* to) = nullptr;
    std::size_t (*pack_floats)(Lanes from, const Mask* keep, std::size_t count,
                               float* to) = nullptr;
};

// For the best instruction set that this processor has.
const Kernels& best_kernels();

// What `elapsed` gives for a lane of that age, which is under 2^32 flicks.
inline float lane_seconds(graph::Flicks age) {
    return static_cast<float>(age >> 1) / (graph::flicks_per_second / 2.0F);
}

}  // namespace mote::machine
