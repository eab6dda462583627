// Puts items in another order than birth's, across batches.
#pragma once

#include "runtime/drawing/stream_arena.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::drawing {

class Ordering {
public:
    explicit Ordering(Allocator memory)
        : sources_(memory), picks_(memory), spare_(memory), streams_(memory) {}

    void reserve(std::size_t items);
    // Queues an emitter's particles, each with its looks together.
    void add(std::span<const Batch> looks, graph::Sort sort);
    // By y, or from far to near. Stable, and linear in the number of items.
    void sort();
    // Copies the queue into batches, a new one wherever the material changes, and empties it.
    void flush(Arenas& arenas, Array<Batch>& batches);

private:
    struct Pick {
        std::uint32_t key;  // orders as Batch::order does
        std::uint32_t source, item;
    };

    Batch gather(Arenas& arenas);
    Stream<float> gather_floats(Arenas& arenas);

    Array<Batch> sources_;
    Array<Pick> picks_, spare_;
    Array<Stream<float>> streams_;  // one of each source's
    bool sorted_ = false;
};

}  // namespace mote::drawing
