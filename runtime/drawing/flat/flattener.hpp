// Makes the flat form of a draw list from the native one.
#pragma once

#include <deque>

#include "runtime/drawing/flat/quads.hpp"

namespace mote::drawing {

// Neighbours of one material become one batch.
class Flattener {
public:
    Flattener(Arenas& arenas, Allocator memory)
        : arenas_(arenas), parts_(memory), runs_(memory), orders_(memory), batches_(memory) {}

    std::span<const Batch> flatten(std::span<const Batch> native);

private:
    struct Run {
        const Batch* batch;
        std::size_t first, count;
    };

    FlatPart flatten_part(const Batch& given);
    FlatPart project(const Batch& native);
    void add(const FlatPart& part, std::size_t first, std::size_t end, const float* order);
    void add_run(Run run, const float* order);
    void flush();
    template <class T, class Of>
    Stream<T> join(StreamArena<T>& arena, std::size_t size, Of stream_of_batch);

    Arenas& arenas_;
    std::pmr::deque<FlatPart> parts_;
    Array<Run> runs_;      // that wait to become one batch
    Array<float> orders_;  // of their items, if they are sorted
    Array<Batch> batches_;
};

}  // namespace mote::drawing
