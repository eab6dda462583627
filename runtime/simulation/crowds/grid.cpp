#include "runtime/simulation/crowds/grid.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace mote::simulation {
namespace {

constexpr auto huddle_size = static_cast<std::ptrdiff_t>(machine::huddle);
constexpr std::ptrdiff_t key_margin = 2 * huddle_size;
constexpr std::int64_t beyond_keys = std::int64_t{1} << 61;
constexpr int cells_in_radius = 16;  // along a row
// From the middle. What lies further shares the outermost cells.
constexpr double most_rows = 1 << 16;

double median_of_some(const float* numbers, std::span<const std::uint32_t> present) {
    std::array<float, 9> some{};
    for (std::size_t i = 0; i < some.size(); ++i)
        some[i] = numbers[present[present.size() * i / some.size()]];
    std::ranges::nth_element(some, some.begin() + 4);
    return some[4];
}

// A counting sort for each digit, from the lowest. It is stable.
void sort_by_key(std::span<std::int64_t> keys, Array<std::uint32_t>& order, std::int64_t largest) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(largest)));
    const int widest = std::clamp(static_cast<int>(std::bit_width(keys.size())), 4, 11);
    // An even number of passes ends where it began.
    const int passes = (bits + 2 * widest - 1) / (2 * widest) * 2;
    const int digit = passes > 0 ? (bits + passes - 1) / passes : 0;
    Array<std::int64_t> spare_keys(keys.size(), order.get_allocator());
    Array<std::uint32_t> spare_order(keys.size(), order.get_allocator());
    Array<std::uint32_t> starts(std::size_t{1} << digit, order.get_allocator());
    std::span<std::int64_t> sorted = spare_keys;
    for (int shift = 0; shift < passes * digit; shift += digit) {
        const auto digit_of = [shift, mask = starts.size() - 1](std::int64_t key) {
            return static_cast<std::size_t>(key >> shift) & mask;
        };
        std::ranges::fill(starts, 0);
        for (const std::int64_t key : keys) ++starts[digit_of(key)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const std::uint32_t place = starts[digit_of(keys[i])]++;
            sorted[place] = keys[i];
            spare_order[place] = order[i];
        }
        std::swap(keys, sorted);
        order.swap(spare_order);
    }
}

}  // namespace

NeighborGrid::NeighborGrid(const Points& points, float radius, std::size_t most_tests,
                           Workspace& workspace)
    : rows_(points.axes[2] != nullptr ? 9 : 3),
      keys_(points.present.size() + 2 * key_margin, &workspace.scratch),
      order_(points.present.begin(), points.present.end(), &workspace.scratch),
      offsets_(huddles() * rows_, &workspace.scratch) {
    const std::size_t parts = workspace.parts_for(order_.size() * Workspace::cost_in_a_crowd);
    sort(points, radius, parts, workspace);
    workspace.share(parts, [&](std::size_t part, Workspace& /*own*/) {
        find_offsets(huddles() * part / parts, huddles() * (part + 1) / parts);
    });
    thin_crushes(most_tests);
}

void NeighborGrid::sort(const Points& points, float radius, std::size_t parts,
                        Workspace& workspace) {
    const std::size_t size = order_.size(), axes = points.axes[2] != nullptr ? 3 : 2;
    const auto in_radius = [](std::size_t axis) { return axis == 0 ? cells_in_radius : 1; };
    const UnclearedArray<std::int32_t> cells(axes * size, &workspace.scratch);
    std::array<std::int32_t, 3> lowest{}, highest{};
    workspace.share(std::min(parts, axes), [&](std::size_t part, Workspace& /*own*/) {
        for (std::size_t axis = part; axis < axes; axis += parts) {
            const float* const places = points.axes[axis];
            const double middle = middle_[static_cast<int>(axis)] = median_of_some(places, order_);
            // A little wider, so that no rounding parts two neighbours.
            const double scale = in_radius(axis) / (1.0001 * radius);
            const double half = most_rows * in_radius(axis);
            std::int32_t* const own = cells.data() + axis * size;
            std::int32_t low = INT32_MAX, high = 0;
            for (std::size_t i = 0; i < size; ++i) {
                own[i] = static_cast<std::int32_t>(
                    std::min(std::max((places[order_[i]] - middle) * scale + half, 0.0), 2 * half));
                low = std::min(low, own[i]);
                high = std::max(high, own[i]);
            }
            lowest[axis] = low;
            highest[axis] = high;
        }
    });

    const std::span keys = std::span(keys_).subspan(key_margin, size);
    std::fill_n(keys_.begin(), key_margin, -beyond_keys);
    std::fill_n(keys_.rbegin(), key_margin, beyond_keys);
    std::int64_t pitch = 1;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const std::int32_t* const own = cells.data() + axis * size;
        for (std::size_t i = 0; i < size; ++i) keys[i] += (own[i] - lowest[axis]) * pitch;
        pitch *= highest[axis] - lowest[axis] + 1 + 2 * in_radius(axis);
        if (axis < 2) (axis == 0 ? row_pitch_ : layer_pitch_) = pitch;
    }
    sort_by_key(keys, order_, pitch);
}

// From one huddle to the next they change little, so each is found from the last.
void NeighborGrid::find_offsets(std::size_t first_huddle, std::size_t end_huddle) {
    const auto size = static_cast<std::ptrdiff_t>(order_.size());
    std::array<std::ptrdiff_t, 9> firsts{}, ends{};
    for (std::size_t huddle = first_huddle; huddle < end_huddle; ++huddle) {
        const auto lane = static_cast<std::ptrdiff_t>(huddle * machine::huddle);
        const std::int64_t* const own = keys_.data() + key_margin + lane;
        const std::ptrdiff_t count = std::min(huddle_size, size - lane);
        // Whether the key that is k lanes on is at least so much greater: for all of them, for any.
        const auto signs = [&](std::ptrdiff_t k, std::int64_t least, auto join,
                               std::int64_t joined) {
            if (count == huddle_size) {  // which unrolls
                for (std::ptrdiff_t i = 0; i < huddle_size; ++i)
                    joined = join(joined, own[i + k] - own[i] - least);
            } else {
                for (std::ptrdiff_t i = 0; i < count; ++i)
                    joined = join(joined, own[i + k] - own[i] - least);
            }
            return joined >= 0;
        };
        const auto first_where = [&](std::ptrdiff_t k, auto holds) {
            k = std::min(k, size - lane);
            if (holds(k)) {
                while (holds(k - 1)) --k;
            } else {
                while (!holds(++k)) {
                }
            }
            return k;
        };
        std::ptrdiff_t done = -size - huddle_size;
        for (std::size_t row = 0; row < rows_; ++row) {
            const std::int64_t ahead =
                (static_cast<std::int64_t>(row % 3) - 1) * row_pitch_ +
                (rows_ == 9 ? static_cast<std::int64_t>(row / 3) - 1 : 0) * layer_pitch_;
            firsts[row] = first_where(firsts[row], [&](std::ptrdiff_t k) {
                return signs(k, ahead - cells_in_radius, std::bit_and(), -1);
            });
            ends[row] = first_where(ends[row], [&](std::ptrdiff_t k) {
                return signs(k, ahead + cells_in_radius + 1, std::bit_or(), 0);
            });
            const std::ptrdiff_t first = std::max(firsts[row], done);
            done = std::max(first, ends[row]);
            offsets_[huddle * rows_ + row] = {static_cast<std::int32_t>(first),
                                              static_cast<std::int32_t>(done)};
        }
    }
}

// Offsets that are multiples of the stride are the same from both sides of a pair.
void NeighborGrid::thin_crushes(std::size_t most_tests) {
    const auto length_of = [](std::span<const machine::Offsets> rows) {
        std::size_t length = 0;
        for (const machine::Offsets& row : rows)
            length += static_cast<std::size_t>(row.end - row.first);
        return length;
    };
    if (length_of(offsets_) * machine::huddle <= most_tests) return;
    const std::size_t longest =
        std::max<std::size_t>(most_tests / (huddles() * machine::huddle), 1);
    for (std::size_t huddle = 0; huddle < huddles(); ++huddle) {
        const std::span rows = std::span(offsets_).subspan(huddle * rows_, rows_);
        const auto stride =
            static_cast<std::int32_t>(std::bit_ceil((length_of(rows) + longest - 1) / longest));
        for (machine::Offsets& row : rows) {
            row.first += (stride - row.first % stride) % stride;
            row.stride = stride;
        }
    }
}

}  // namespace mote::simulation
