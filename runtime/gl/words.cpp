#include "runtime/gl/words.hpp"

#include <algorithm>
#include <cstring>

namespace mote::gl {

void Words::append(const std::byte* first, std::size_t count) {
    // An upload of its own costs about as much as copying this many.
    constexpr std::size_t worth_lending = 4096;
    if (count >= worth_lending) lent_.push_back({size_, first, count});
    std::uint32_t* const room = extend(count);
    if (count < worth_lending) std::memcpy(room, first, count * sizeof *room);
}

void Words::grow(std::size_t least) {
    capacity_ = least + least / 2;
    auto larger =
        std::make_unique_for_overwrite<std::uint32_t[]>(capacity_);  // NOLINT(*-avoid-c-arrays)
    std::copy_n(words_.get(), size_, larger.get());
    words_ = std::move(larger);
}

}  // namespace mote::gl
