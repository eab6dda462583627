#pragma once

#include <algorithm>

#include "runtime/machine/aligned_array.hpp"
#include "runtime/machine/instruction.hpp"

namespace mote::drawing {

// Memory for a draw list's streams. Nothing moves while a list is filled, and the same demand in
// the next frame allocates nothing.
template <class T>
class StreamArena {
public:
    void reset() {
        if (chunks_.size() > 1) {
            chunks_.clear();
            chunks_.emplace_back(demand_ + demand_ / 8);
        }
        used_ = demand_ = 0;
    }

    // Room for `count` items, and a group more that a kernel may scribble on.
    T* take(std::size_t count) {
        if (chunks_.empty() || used_ + count + machine::group > chunks_.back().size()) {
            chunks_.emplace_back(std::max(count + machine::group, demand_ / 2));
            used_ = 0;
        }
        T* items = chunks_.back().data() + used_;
        used_ += count + machine::group;
        demand_ += count + machine::group;
        return items;
    }

private:
    std::vector<machine::AlignedArray<T>> chunks_;
    std::size_t used_ = 0;    // of the last chunk
    std::size_t demand_ = 0;  // since the reset
};

struct Arenas {
    StreamArena<float> floats;
    StreamArena<graph::Word> words;
};

}  // namespace mote::drawing
