#include "runtime/simulation/particles.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

using machine::group;

std::size_t mask_words(std::size_t lanes) { return (lanes + 63) / 64; }

}  // namespace

std::size_t Particles::bytes() const {
    return words_.size() * sizeof(Word) + alive_.size() * sizeof(std::uint64_t);
}

machine::Lives Particles::lives(std::size_t first) const {
    const auto lanes_from = [&](std::uint32_t low) {
        return machine::FlickLanes{{column(low, first), 1},
                                   {layout_->wide ? column(low + 1, first) : nullptr, 1}};
    };
    return {lanes_from(Layout::birth),
            layout_->span ? lanes_from(*layout_->span) : fixed_span_.lanes(layout_->wide)};
}

const Mask* Particles::alive_mask(std::size_t first) const {
    return reinterpret_cast<const Mask*>(alive_.data()) + first / group;
}

Flicks Particles::time(std::uint32_t low_column, std::size_t lane) const {
    const Flicks high = layout_->wide ? *column(low_column + 1, lane) : 0;
    return high << 32 | *column(low_column, lane);
}

void Particles::set_time(std::uint32_t low_column, std::size_t lane, Flicks time) {
    *column(low_column, lane) = static_cast<Word>(time);
    if (layout_->wide) *column(low_column + 1, lane) = static_cast<Word>(time >> 32);
}

Flicks Particles::age(std::size_t lane, Flicks now) const {
    const Flicks difference = now - time(Layout::birth, lane);
    return layout_->wide ? difference : static_cast<Word>(difference);
}

Flicks Particles::span(std::size_t lane) const {
    return layout_->span ? time(*layout_->span, lane) : layout_->fixed_span;
}

std::size_t Particles::settled_lanes(Flicks since, Flicks now) const {
    std::size_t end = size_;
    while (end > 0 && age(end - 1, now) < now - since) end = (end - 1) / 64 * 64;
    return end;
}

std::size_t Particles::append(std::size_t count, const Kernels& kernels) {
    const auto fits = [&] { return size_ + count + group <= pitch_; };
    if (!fits()) {
        const bool cramped = size_ - living_ <= size_ / 16;
        compact(kernels);
        if (cramped || !fits()) grow(size_ + count);
    }
    size_ += count;
    return size_ - count;
}

void Particles::set_birth(std::size_t lane, Word id, Flicks time) {
    *column(Layout::id, lane) = id;
    set_time(Layout::birth, lane, time);
}

void Particles::set_span(std::size_t lane, Flicks span) { set_time(*layout_->span, lane, span); }

void Particles::bring_to_life(std::size_t lane) {
    alive_[lane / 64] |= std::uint64_t{1} << lane % 64;
    ++living_;
}

void Particles::kill(std::size_t first, std::size_t count, BlockMask& marked) {
    const std::size_t used = mask_words(count);
    for (std::size_t i = 0; i < used; ++i) {
        std::uint64_t& alive = alive_[first / 64 + i];
        marked.words[i] &= alive;
        if (marked.words[i] == 0) continue;
        alive ^= marked.words[i];
        living_ -= static_cast<std::size_t>(std::popcount(marked.words[i]));
    }
    std::fill(marked.words.begin() + static_cast<std::ptrdiff_t>(used), marked.words.end(), 0);
}

void Particles::tidy(const Kernels& kernels) {
    if (living_ == 0) {
        size_ = 0;
    } else if (size_ - living_ > size_ / 8 + group) {
        compact(kernels);
    }
}

void Particles::clear() {
    std::fill_n(alive_.begin(), mask_words(size_), 0);
    size_ = living_ = 0;
}

void Particles::compact(const Kernels& kernels) {
    if (living_ == size_) return;
    for (std::uint32_t index = 0; index < layout_->columns; ++index) {
        kernels.pack_bits({column(index, 0), 1}, alive_mask(0), size_, column(index, 0));
    }
    std::fill_n(alive_.begin(), mask_words(size_), 0);
    std::fill_n(alive_.begin(), living_ / 64, ~std::uint64_t{0});
    if (living_ % 64 != 0) alive_[living_ / 64] = (std::uint64_t{1} << living_ % 64) - 1;
    size_ = living_;
}

void Particles::grow(std::size_t least) {
    // A file's estimate is believed only once the births bear it out.
    const std::size_t expected = std::min(first_capacity_, least * 64);
    const std::size_t capacity = std::max({least, expected, words_.empty() ? 0 : pitch_ * 5 / 4});
    // An odd number of cache lines keeps the columns out of each other's cache sets.
    const std::size_t pitch = ((capacity + group + 15) / 16 | 1) * 16;
    machine::AlignedArray<Word> words(pitch * layout_->columns);
    for (std::uint32_t index = 0; size_ > 0 && index < layout_->columns; ++index) {
        std::copy_n(column(index, 0), size_, &words[index * pitch]);
    }
    words_ = std::move(words);
    pitch_ = pitch;
    alive_.resize(mask_words(pitch));
}

}  // namespace mote::simulation
