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

// For each mask of eight lanes, those that it keeps. Short of AVX-512, Highway's own Compress is
// several times slower.
struct PackTable {
    std::array<std::array<std::int32_t, 8>, 256> lanes{};
    std::array<std::uint8_t, 256> counts{};

    constexpr PackTable() {
        for (std::size_t mask = 0; mask < counts.size(); ++mask) {
            for (std::int32_t lane = 0; lane < 8; ++lane) {
                if ((mask >> lane & 1) != 0) lanes[mask][counts[mask]++] = lane;
            }
        }
    }
};

alignas(32) inline constexpr PackTable pack_table;

// Moves the lanes of one vector that a mask keeps to its front.
class Packer {
public:
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    HWY_INLINE explicit Packer(unsigned mask) : mask_(mask) {}
    HWY_INLINE std::size_t count() const { return hwy::PopCount(mask_); }
    HWY_INLINE Floats apply(Floats values) const {
        return Floats{_mm512_maskz_compress_ps(static_cast<__mmask16>(mask_), values.raw)};
    }
#else
    HWY_INLINE explicit Packer(unsigned mask) : mask_(mask) {}
    HWY_INLINE std::size_t count() const { return pack_table.counts[mask_]; }
    HWY_INLINE Floats apply(Floats values) const {
        const Ints order = hn::LoadU(IntTag{}, pack_table.lanes[mask_].data());
        return hn::TableLookupLanes(values, hn::IndicesFromVec(FloatTag{}, order));
    }
#endif

private:
    unsigned mask_;
};

// One loop for all N arrays, so that each mask is looked up once.
template <class T, std::size_t N>
std::size_t pack_together(const Packing<T>* given, const Mask* keep, std::size_t count) {
    const hn::Rebind<T, FloatTag> tag;
    std::array<Packing<T>, N> arrays;
    std::copy_n(given, N, arrays.begin());
    std::size_t kept = 0;
    for (std::size_t first = 0; first < count; first += group) {
        const unsigned group_mask = load_group_mask(keep, first);
        for (std::size_t i = 0; i < group; i += width) {
            const Packer packer(group_mask >> i & ((1U << width) - 1));
#pragma GCC unroll 4
            for (const Packing<T>& array : arrays) {
                Floats values = load(array.from, first + i);
                if constexpr (std::is_same_v<T, float>) values = finite_or_zero(values);
                hn::StoreU(hn::BitCast(tag, packer.apply(values)), tag, array.to + kept);
            }
            kept += packer.count();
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
