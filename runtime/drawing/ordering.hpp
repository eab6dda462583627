// Puts a layer's items in drawing order.
#pragma once

#include "runtime/drawing/item.hpp"
#include "runtime/drawing/sorter.hpp"

namespace mote::drawing {

constexpr bool is_sorted(graph::Sort sort) {
    return sort == graph::Sort::Y || sort == graph::Sort::Depth;
}

class Ordering {
public:
    // So many items in a row are worth a batch of their own.
    static constexpr std::size_t long_run = 2048;

    Ordering(Arenas& arenas, Allocator memory)
        : arenas_(arenas), runs_(memory), orders_(memory), sorter_(memory) {}

    void arrange(std::span<const Item> items, std::span<const Batch> parts, Array<Batch>& out);

private:
    struct Run {
        std::uint32_t part, first, count;
    };

    void add_run(Run run);
    void add_unsorted(const Item& item);
    void flush_runs();
    void add_sorted(std::span<const Item> items, graph::Sort sort);
    void add_keys(const Item& item);
    Batch& add_mixed(const Pick* picks, std::size_t count);

    Arenas& arenas_;
    std::span<const Batch> parts_;
    Array<Batch>* out_ = nullptr;
    Array<Run> runs_;      // short ones, that wait to become one batch
    Array<float> orders_;  // of one item
    Sorter sorter_;
};

}  // namespace mote::drawing
