// Copies the lanes that a mask keeps, for several arrays at once.

#if defined(MOTE_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_PACK_INL
#undef MOTE_PACK_INL
#else
#define MOTE_PACK_INL
#endif

#include <algorithm>

#include "runtime/machine/kernels.hpp"
#include "runtime/machine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

// For each mask, the lanes that it keeps. Highway's own Compress is several times slower.
struct PackTable {
    std::array<std::array<std::int32_t, group>, 256> lanes{};
    std::array<std::uint8_t, 256> counts{};

    constexpr PackTable() {
        for (std::size_t mask = 0; mask < counts.size(); ++mask) {
            for (std::int32_t lane = 0; lane < std::int32_t{group}; ++lane) {
                if ((mask >> lane & 1) != 0) lanes[mask][counts[mask]++] = lane;
            }
        }
    }
};

alignas(32) inline constexpr PackTable pack_table;

// One loop for all N arrays, so that each mask is looked up once.
template <class T, std::size_t N>
std::size_t pack_together(const Packing<T>* given, const Mask* keep, std::size_t count) {
    const hn::Rebind<T, FloatTag> tag;
    std::array<Packing<T>, N> arrays;
    std::copy_n(given, N, arrays.begin());
    std::size_t kept = 0;
    for (std::size_t first = 0; first < count; first += group) {
        const unsigned group_mask = keep[first / group];
        for (std::size_t i = 0; i < group; i += width) {
            const unsigned mask = group_mask >> i & ((1U << width) - 1);
            const auto order =
                hn::IndicesFromVec(FloatTag{}, hn::LoadU(IntTag{}, pack_table.lanes[mask].data()));
#pragma GCC unroll 4
            for (const Packing<T>& array : arrays) {
                Floats values = load(array.from, first + i);
                if constexpr (std::is_same_v<T, float>) values = finite_or_zero(values);
                hn::StoreU(hn::BitCast(tag, hn::TableLookupLanes(values, order)), tag,
                           array.to + kept);
            }
            kept += pack_table.counts[mask];
        }
    }
    return kept;
}

template <class T>
std::size_t pack(std::span<const Packing<T>> arrays, const Mask* keep, std::size_t count) {
    constexpr std::array loops{pack_together<T, 1>, pack_together<T, 2>, pack_together<T, 3>,
                               pack_together<T, 4>};
    std::size_t kept = 0;
    for (std::size_t first = 0; first < arrays.size(); first += loops.size()) {
        kept =
            loops[std::min(loops.size(), arrays.size() - first) - 1](&arrays[first], keep, count);
    }
    return kept;
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
