// Bits that stand for lanes.
#pragma once

#include <algorithm>

#include "runtime/machine/kernels.hpp"

namespace mote::simulation {

using machine::Mask;

// Not std::popcount, which is a library call unless the whole runtime is built for newer
// processors.
inline std::size_t count_bits(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return static_cast<std::size_t>(word * 0x0101010101010101 >> 56);
}

template <class Visit>
void for_each_bit(std::span<const std::uint64_t> words, Visit visit) {
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
            visit(word * 64 + static_cast<std::size_t>(std::countr_zero(rest)));
        }
    }
}

inline void set_bits(std::span<std::uint64_t> words, std::size_t first, std::size_t count) {
    for (std::size_t bit = first, end = first + count; bit < end;) {
        const std::size_t run = std::min(64 - bit % 64, end - bit);
        words[bit / 64] |= ~std::uint64_t{0} >> (64 - run) << bit % 64;
        bit += run;
    }
}

// A bit for each lane of a block.
struct BlockMask {
    std::array<std::uint64_t, machine::block / 64> words{};

    static BlockMask of_first(std::size_t count) {
        BlockMask mask;
        set_bits(mask.words, 0, count);
        return mask;
    }

    const Mask* bytes() const { return reinterpret_cast<const Mask*>(words.data()); }
    Mask* bytes() { return reinterpret_cast<Mask*>(words.data()); }
    bool operator[](std::size_t lane) const { return (words[lane / 64] >> lane % 64 & 1) != 0; }
    void set(std::size_t lane) { words[lane / 64] |= std::uint64_t{1} << lane % 64; }
    void keep(const BlockMask& other) {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] &= other.words[i];
    }
    // Of the lanes [first, end).
    std::size_t count(std::size_t first, std::size_t end) const {
        std::size_t set = 0;
        for (; first < end; first += 64) set += count_bits(word_from(first, end - first));
        return set;
    }
    bool any(std::size_t first, std::size_t end) const {
        while (first < end && word_from(first, end - first) == 0) first += 64;
        return first < end;
    }
    // Up to 64 of the `count` bits from that lane on.
    std::uint64_t word_from(std::size_t lane, std::size_t count) const {
        std::uint64_t bits = words[lane / 64] >> lane % 64;
        if (lane / 64 + 1 < words.size()) bits |= words[lane / 64 + 1] << 1 << (63 - lane % 64);
        return count < 64 ? bits & ((std::uint64_t{1} << count) - 1) : bits;
    }
    // Adds the first `count` bits of those words, from that lane on.
    void insert(std::size_t lane, const std::uint64_t* bits, std::size_t count) {
        for (std::size_t i = 0, word = lane / 64; i * 64 < count; ++i, ++word) {
            words[word] |= bits[i] << lane % 64;
            if (word + 1 < words.size()) words[word + 1] |= bits[i] >> 1 >> (63 - lane % 64);
        }
    }
    template <class Visit>
    void for_each(Visit visit) const {
        for_each_bit(words, visit);
    }
};

}  // namespace mote::simulation
