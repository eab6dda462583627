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

    T* take(std::size_t count) {
        T* items = room_for(count).data();
        used_ += count + slack;
        demand_ += count + slack;
        return items;
    }

    // A kernel reads a whole group of it.
    Stream<T> constant(T value) {
        T* lanes = take(0);
        std::fill_n(lanes, slack, value);
        return {lanes, 0};
    }

    // A stream whose length is not known ahead. Nothing else may be taken until it is finished.
    class Growing {
    public:
        explicit Growing(StreamArena& arena) : arena_(arena) {}

        T& next() {
            if (size_ == room_.size()) grow();
            return room_[size_++];
        }
        std::span<T> finish() {
            return size_ > 0 ? std::span(arena_.take(size_), size_) : std::span<T>();
        }

    private:
        void grow() {
            const std::span<T> larger = arena_.room_for(2 * size_ + 1);
            std::ranges::copy(room_, larger.begin());
            room_ = larger;
        }

        StreamArena& arena_;
        std::span<T> room_;
        std::size_t size_ = 0;
    };

private:
    // After numbers comes a group that a kernel may scribble on.
    static constexpr std::size_t slack = std::is_arithmetic_v<T> ? machine::group : 0;

    // All that is left of a chunk with room for `count` items.
    std::span<T> room_for(std::size_t count) {
        if (chunks_.empty() || used_ + count + slack > chunks_.back().size()) {
            chunks_.emplace_back(std::max(count + slack, demand_ / 2));
            used_ = 0;
        }
        return std::span(chunks_.back()).subspan(used_, chunks_.back().size() - used_ - slack);
    }

    Array<Array<T>> chunks_;
    std::size_t used_ = 0;    // of the last chunk
    std::size_t demand_ = 0;  // since the reset
};

struct Arenas {
    explicit Arenas(Allocator memory)
        : floats(memory),
          words(memory),
          quads(memory),
          picks(memory),
          parts(memory),
          gpu_items(memory) {}

    void reset() {
        floats.reset();
        words.reset();
        quads.reset();
        picks.reset();
        parts.reset();
        gpu_items.reset();
    }

    StreamArena<float> floats;
    StreamArena<graph::Word> words;
    StreamArena<Quad> quads;
    StreamArena<Pick> picks;
    StreamArena<Batch> parts;
    StreamArena<GpuItems> gpu_items;
};

}  // namespace mote::drawing
