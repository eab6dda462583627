#include "runtime/drawing/sorter.hpp"

#include <numeric>

#include "system/hints.hpp"

namespace mote::drawing {

void Sorter::sort(Precision precision, Pick* picks, float* orders) {
    if (size_ < 64) {
        const auto first = entries_.begin();
        for (auto next = first; next != first + static_cast<std::ptrdiff_t>(size_); ++next)
            std::rotate(std::ranges::upper_bound(first, next, next->key, {}, &Entry::key), next,
                        next + 1);
    } else {
        sort_by_digits(precision);
    }
    const Pick* const rows = rows_.data();
    std::uint32_t highest = 0;  // keys that were not told apart still give rising orders
    for (const Entry entry : std::span(entries_).first(size_)) {
        const Pick row = rows[entry.pick / row_length];
        *picks++ = {row.part, row.item + entry.pick % row_length};
        *orders++ = order_of(highest = std::max(highest, entry.key));
    }
}

// Of only the bits in which the keys differ.
void Sorter::sort_by_digits(Precision precision) {
    std::uint32_t least = entries_.front().key;
    std::uint32_t most = least;
    for (const Entry& entry : std::span(entries_).first(size_)) {
        least = std::min(least, entry.key);
        most = std::max(most, entry.key);
    }
    constexpr unsigned widest = 10;
    const bool is_many = size_ >= 2048;
    const auto all_bits = static_cast<unsigned>(std::bit_width((most - least) | 1));
    const unsigned bits =
        is_many && precision == Precision::Coarse ? std::min(all_bits, 2 * widest) : all_bits;
    const unsigned passes = (bits - 1) / (is_many ? widest : 8) + 1;
    const unsigned width = (bits + passes - 1) / passes;

    std::array<std::uint32_t, 1 << widest> counts;  // NOLINT(*-member-init): cleared before use
    const std::span places = std::span(counts).first(std::size_t{1} << width);
    spare_.resize(entries_.size());
    for (unsigned shift = all_bits - bits; shift < all_bits; shift += width) {
        const auto digit = [=](Entry entry) {
            return (entry.key - least) >> shift & ((1U << width) - 1);
        };
        const std::span entries = std::span(entries_).first(size_);
        Entry* const sorted = spare_.data();
        std::ranges::fill(places, 0);
        for (const Entry entry : entries) ++places[digit(entry)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Entry entry : entries) {
            Entry* const place = sorted + places[digit(entry)]++;
            prefetch_line<Need::Write>(place + 8);
            *place = entry;
        }
        entries_.swap(spare_);
    }
}

}  // namespace mote::drawing
