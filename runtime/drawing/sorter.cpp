#include "runtime/drawing/sorter.hpp"

#include <numeric>

namespace mote::drawing {

// By digits, of only the bits in which the keys differ.
void Sorter::sort(Precision precision, Pick* picks, float* orders) {
    std::span entries = std::span(entries_).first(size_);
    if (size_ < 64) {
        for (auto next = entries.begin(); next != entries.end(); ++next)
            std::rotate(std::ranges::upper_bound(entries.begin(), next, next->key, {}, &Entry::key),
                        next, next + 1);
        std::ranges::transform(entries, picks, &Entry::pick);
        std::ranges::transform(entries, orders, order_of, &Entry::key);
        return;
    }
    std::uint32_t least = entries.front().key;
    std::uint32_t most = least;
    for (const Entry& entry : entries) {
        least = std::min(least, entry.key);
        most = std::max(most, entry.key);
    }
    constexpr unsigned widest = 11;
    const bool is_many = size_ >= 2048;
    const auto all_bits = static_cast<unsigned>(std::bit_width((most - least) | 1));
    const unsigned bits =
        is_many && precision == Precision::Coarse ? std::min(all_bits, 2 * widest) : all_bits;
    const unsigned dropped = all_bits - bits;
    const unsigned passes = (bits - 1) / (is_many ? widest : 8) + 1;
    const unsigned width = (bits + passes - 1) / passes;
    const auto digit = [=](const Entry& entry, unsigned pass) {
        return (entry.key - least) >> dropped >> pass * width & ((1U << width) - 1);
    };

    // Each pass counts the digits of the next.
    std::array<std::array<std::uint32_t, 1 << widest>, 2>
        counts;  // NOLINT(*-member-init): cleared before use
    const auto cleared = [&](unsigned pass) {
        const std::span own = std::span(counts[pass % 2]).first(std::size_t{1} << width);
        std::ranges::fill(own, 0);
        return own;
    };
    std::span places = cleared(0);
    for (const Entry& entry : entries) ++places[digit(entry, 0)];
    if (spare_.size() < size_) spare_.resize(entries_.size());
    std::span spare = std::span(spare_).first(size_);
    for (unsigned pass = 0; pass + 1 < passes; ++pass) {
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        const std::span next = cleared(pass + 1);
        for (const Entry entry : entries) {
            spare[places[digit(entry, pass)]++] = entry;
            ++next[digit(entry, pass + 1)];
        }
        std::swap(entries, spare);
        places = next;
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Entry entry : entries) {
        const std::uint32_t place = places[digit(entry, passes - 1)]++;
        picks[place] = entry.pick;
        orders[place] = order_of(least + ((entry.key - least) >> dropped << dropped));
    }
}

}  // namespace mote::drawing
