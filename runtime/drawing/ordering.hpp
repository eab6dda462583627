// Puts sprites in another order than birth's, across batches.
#pragma once

#include <mote/draw_list.hpp>

#include "runtime/drawing/stream_arena.hpp"

namespace mote::drawing {

class Ordering {
public:
    // Queues an emitter's particles, each with its looks together.
    void add(std::span<const Batch> looks, bool newest_first);
    // Stable, and linear in the number of sprites.
    void sort_by_y();
    // Copies the queue into batches, a new one wherever the material changes, and empties it.
    void flush(Arenas& arenas, std::vector<Batch>& batches);

private:
    struct Pick {
        std::uint32_t source, sprite;
        std::uint32_t key;  // orders as the particle's y does
    };

    Batch gather(std::span<const Pick> picks, Arenas& arenas) const;

    std::vector<Batch> sources_;
    std::vector<Pick> picks_, spare_;
};

}  // namespace mote::drawing
