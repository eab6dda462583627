// Puts items in another order than birth's, across batches.
#pragma once

#include "runtime/drawing/stream_arena.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::drawing {

class Ordering {
public:
    explicit Ordering(Allocator memory)
        : sources_(memory), picks_(memory), sorted_picks_(memory), keys_(memory), spare_(memory) {}

    void reserve(std::size_t items);
    // Queues an emitter's particles, each with its looks together.
    void add(std::span<const Batch> looks, graph::Sort sort);
    // By y, or from far to near. Stable, and linear in the number of items.
    void sort();
    // Copies the queue into batches, a new one wherever the material changes, and empties it.
    void flush(Arenas& arenas, Array<Batch>& batches);

private:
    struct Pick {
        std::uint32_t source, item;
    };
    struct Key {
        std::uint32_t order;  // as Batch::order does
        std::uint32_t pick;
    };

    void sort_keys();
    Batch gather(Arenas& arenas);
    template <class T, class Of>
    Stream<T> gather(StreamArena<T>& arena, Of stream_of_source);

    Array<Batch> sources_;
    Array<Pick> picks_, sorted_picks_;
    Array<Key> keys_, spare_;

    bool sorted_ = false;
};

}  // namespace mote::drawing
