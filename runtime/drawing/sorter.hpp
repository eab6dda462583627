// Sorts picks by a number each. It is stable, and takes linear time.
#pragma once

#include <algorithm>
#include <mote/draw_list.hpp>

#include "runtime/memory/array.hpp"

namespace mote::drawing {

class Sorter {
public:
    enum class Precision : std::uint8_t {
        Exact,
        Coarse,  // among thousands, it tells only a million numbers apart, spread as floats are
    };

    static constexpr std::uint32_t row_length = 256;

    explicit Sorter(Allocator memory) : rows_(memory), entries_(memory), spare_(memory) {}

    void clear() {
        size_ = 0;
        rows_.clear();
    }
    std::size_t size() const { return size_; }

    // Numbers the picks from that one on, up to `row_length` of them. Returns the first's number.
    std::uint32_t add_row(Pick first) {
        rows_.push_back(first);
        return static_cast<std::uint32_t>(rows_.size() - 1) * row_length;
    }
    // `fill(add)` calls `add(order, a pick's number)` at most that often.
    template <class Fill>
    void add(std::size_t most, Fill fill) {
        if (entries_.size() < size_ + most) entries_.resize((size_ + most) * 3 / 2);
        Entry* next = entries_.data() + size_;
        fill([&next](float order, std::uint32_t pick) { *next++ = {key_of(order), pick}; });
        size_ = static_cast<std::size_t>(next - entries_.data());
    }

    void sort(Precision precision, Pick* picks, float* orders);

private:
    // Small, since sorting is bound by memory.
    struct Entry {
        std::uint32_t key, pick;
    };

    void sort_by_digits(Precision precision);
    // Whole numbers that rise as the floats do.
    static std::uint32_t key_of(float order) {
        const auto bits = std::bit_cast<std::uint32_t>(order + 0.0F);
        return bits ^
               (static_cast<std::uint32_t>(static_cast<std::int32_t>(bits) >> 31) | 1U << 31);
    }
    static float order_of(std::uint32_t key) {
        return std::bit_cast<float>((key >> 31) != 0 ? key ^ 1U << 31 : ~key);
    }

    std::size_t size_ = 0;
    Array<Pick> rows_;
    Array<Entry> entries_, spare_;
};

}  // namespace mote::drawing
