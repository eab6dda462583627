#pragma once

#include <algorithm>
#include <mote/draw_list.hpp>

#include "runtime/machine/instruction.hpp"
#include "runtime/memory/array.hpp"

namespace mote::drawing {

// Memory for a draw list's streams. Nothing moves while a list is filled, and the same demand in
// the next frame allocates nothing.
template <class T>
class StreamArena {
public:
    explicit StreamArena(Allocator memory) : chunks_(memory) {}

    void reset() {
        if (chunks_.size() > 1) {
            chunks_.clear();
            chunks_.emplace_back(demand_ + demand_ / 8);
        }
        used_ = demand_ = 0;
    }

    void reserve(std::size_t count) {
        if (!chunks_.empty() && chunks_.back().size() >= count) return;
        chunks_.emplace_back(count);
        used_ = 0;
        demand_ = std::max(demand_, count);
    }

    // Room for `count` items, and for numbers a group more that a kernel may scribble on.
    T* take(std::size_t count) {
        if (std::is_arithmetic_v<T>) count += machine::group;
        if (chunks_.empty() || used_ + count > chunks_.back().size()) {
            chunks_.emplace_back(std::max(count, demand_ / 2));
            used_ = 0;
        }
        T* items = chunks_.back().data() + used_;
        used_ += count;
        demand_ += count;
        return items;
    }

    Stream<T> constant(T value) { return {&(*take(1) = value), 0}; }

private:
    Array<Array<T>> chunks_;
    std::size_t used_ = 0;    // of the last chunk
    std::size_t demand_ = 0;  // since the reset
};

struct Arenas {
    explicit Arenas(Allocator memory) : floats(memory), words(memory), quads(memory) {}

    StreamArena<float> floats;
    StreamArena<graph::Word> words;
    StreamArena<Quad> quads;
};

}  // namespace mote::drawing
