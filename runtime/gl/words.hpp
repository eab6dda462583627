#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace mote::gl {

// The numbers of a frame, on their way to a texture. What `extend` adds is left unset.
class Words {
public:
    std::uint32_t* extend(std::size_t count) {
        if (size_ + count > capacity_) grow(size_ + count);
        return &words_[std::exchange(size_, size_ + count)];
    }
    // Adds words that outlive its use. A long row is not copied.
    void append(const std::byte* first, std::size_t count);
    void shorten(std::size_t by) { size_ -= by; }
    void clear() {
        size_ = 0;
        lent_.clear();
    }
    std::size_t size() const { return size_; }

    // Calls `visit(place, first, count)` for each part that is in one piece.
    template <class Visit>
    void for_each_piece(Visit visit) const {
        std::size_t place = 0;
        const auto own_until = [&](std::size_t end) {
            if (end > place)
                visit(place, reinterpret_cast<const std::byte*>(&words_[place]), end - place);
        };
        for (const Lent& lent : lent_) {
            own_until(lent.place);
            visit(lent.place, lent.first, lent.count);
            place = lent.place + lent.count;
        }
        own_until(size_);
    }

private:
    struct Lent {
        std::size_t place;
        const std::byte* first;
        std::size_t count;
    };

    void grow(std::size_t least);

    std::unique_ptr<std::uint32_t[]> words_;  // NOLINT(*-avoid-c-arrays): of any length
    std::size_t size_ = 0, capacity_ = 0;
    std::vector<Lent> lent_;
};

}  // namespace mote::gl
