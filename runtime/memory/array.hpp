#pragma once

#include <memory_resource>
#include <vector>

namespace mote {

using Allocator = std::pmr::polymorphic_allocator<std::byte>;

// All that a world or a draw list keeps, it keeps in these, on its memory::Pool.
template <class T>
using Array = std::pmr::vector<T>;

// Numbers that start as whatever was there, for those who write each before they read it.
template <class T>
class UnclearedArray {
public:
    UnclearedArray(std::size_t size, Allocator memory)
        : memory_(memory), numbers_(memory_.allocate_object<T>(size)), size_(size) {}
    ~UnclearedArray() { memory_.deallocate_object(numbers_, size_); }
    UnclearedArray(const UnclearedArray&) = delete;
    UnclearedArray& operator=(const UnclearedArray&) = delete;

    T* data() const { return numbers_; }
    T* end() const { return numbers_ + size_; }

private:
    Allocator memory_;
    T* numbers_;
    std::size_t size_;
};

}  // namespace mote
