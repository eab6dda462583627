// What is behind a DrawList.
#pragma once

#include "runtime/drawing/collector.hpp"
#include "runtime/drawing/flat/flattener.hpp"

namespace mote::drawing {

struct ListStorage {
    explicit ListStorage(std::pmr::memory_resource* memory) : pool(memory) {}

    void clear() {
        batches = {};
        arenas.reset();
        collector.clear();
    }

    void reserve(std::size_t items) {
        clear();
        // Flattening copies each stream up to twice more.
        arenas.floats.reserve(items * 32 + 4096);
        arenas.words.reserve(items * 4 + 1024);
        arenas.quads.reserve(items);
        arenas.picks.reserve(items);
        // There is a flat batch wherever the material changes.
        pool.reserve((std::size_t{1} << 20) + items * (512 + sizeof(Batch)));
    }

    memory::Pool pool;
    Arenas arenas{&pool};
    Collector collector{arenas, &pool};
    Flattener flattener{arenas, &pool};
    std::span<const Batch> batches;
};

}  // namespace mote::drawing
