// Puts items in another order than birth's, across batches.
#pragma once

#include "runtime/drawing/stream_arena.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::drawing {

class Ordering {
public:
    explicit Ordering(Allocator memory)
        : sources_(memory),
          queued_(memory),
          keys_(memory),
          spare_(memory),
          origins_(memory),
          items_(memory),
          owners_(memory) {}

    void reserve(std::size_t items);
    // Queues an emitter's particles, each with its looks together.
    void add(std::span<const Batch> looks, graph::Sort sort);
    // By y, or from far to near. Stable, and linear in the number of items.
    void sort();
    // Copies the queue into batches, a new one wherever the material changes, and empties it.
    void flush(Arenas& arenas, Array<Batch>& batches);

private:
    // Of one call to add.
    struct Queued {
        std::uint32_t particles, looks;
    };
    struct Key {
        std::uint32_t order;   // as Batch::order does
        std::uint32_t number;  // among all that are queued, by particle and then by look
    };
    struct Origin {
        std::uint32_t source, item;
    };

    void find_items();
    std::uint32_t owner(std::size_t place) const { return owners_.empty() ? 0 : owners_[place]; }
    Batch gather(Arenas& arenas);
    template <class T, class Of>
    Stream<T> gather(StreamArena<T>& arena, Of stream_of_source);

    Array<Batch> sources_;
    Array<Queued> queued_;
    Array<Key> keys_, spare_;
    Array<Origin> origins_;  // by Key::number, where there are several sources
    // For each key: its item, and unless there is only one, which source that is in.
    Array<std::uint32_t> items_, owners_;

    bool sorted_ = false;
};

}  // namespace mote::drawing
