#pragma once

#include <memory_resource>
#include <vector>

namespace mote {

using Allocator = std::pmr::polymorphic_allocator<std::byte>;

// All that a world or a draw list keeps, it keeps in these, on its memory::Pool.
template <class T>
using Array = std::pmr::vector<T>;

}  // namespace mote
