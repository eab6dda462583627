#pragma once

#include <atomic>
#include <memory_resource>
#include <vector>

namespace mote {

using Allocator = std::pmr::polymorphic_allocator<std::byte>;

// All that a world or a draw list keeps, it keeps in these, on its memory::Pool.
template <class T>
using Array = std::pmr::vector<T>;

// Starts fetching memory that will be needed soon.
template <class T>
void prefetch(const T* first, std::size_t count = 1) {
    const auto* bytes = reinterpret_cast<const std::byte*>(first);
    for (std::size_t offset = 0; offset < count * sizeof(T); offset += 64)
        __builtin_prefetch(bytes + offset);
    // Or GCC would find that a function of prefetches does nothing, and drop its calls.
    std::atomic_signal_fence(std::memory_order_acquire);
}

}  // namespace mote
