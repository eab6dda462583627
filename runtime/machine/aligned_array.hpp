#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace mote::machine {

// Starts arrays on a cache line, so that no whole group of lanes straddles two.
template <class T>
struct CacheLineAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <class U>
    CacheLineAllocator(const CacheLineAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), alignment));
    }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

template <class T>
using AlignedArray = std::vector<T, CacheLineAllocator<T>>;

}  // namespace mote::machine
