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

template <class T>
HWY_INLINE void pack_vector(const Packing<T>& array, const Packer& packer, std::size_t from,
                            std::size_t to) {
    const hn::Rebind<T, FloatTag> tag;
    const Floats values = load(array.from, from);
    hn::StoreU(
        hn::BitCast(tag, packer.apply(std::is_same_v<T, float> ? finite_or_zero(values) : values)),
        tag, array.to + to);
}

// One loop for all the arrays, so that each mask is looked at once.
template <std::size_t FloatArrays, std::size_t WordArrays>
std::size_t pack_together(const Packing<float>* given_floats, const Packing<Word>* given_words,
                          const Mask* keep, std::size_t count) {
    std::array<Packing<float>, FloatArrays> floats;
    std::array<Packing<Word>, WordArrays> words;
    for (Packing<float>& array : floats) array = *given_floats++;
    for (Packing<Word>& array : words) array = *given_words++;
    std::size_t kept = 0;
    for (std::size_t first = 0; first < count; first += group) {
        const unsigned group_mask = load_group_mask(keep, first);
        for (std::size_t i = 0; i < group; i += width) {
            const Packer packer(group_mask >> i & ((1U << width) - 1));
            MOTE_UNROLL(4)
            for (const Packing<float>& array : floats) pack_vector(array, packer, first + i, kept);
            MOTE_UNROLL(4)
            for (const Packing<Word>& array : words) pack_vector(array, packer, first + i, kept);
            kept += packer.count();
        }
    }
    return kept;
}

inline std::size_t pack(std::span<const Packing<float>> floats,
                        std::span<const Packing<Word>> words, const Mask* keep, std::size_t count) {
    static constexpr std::array of_words{pack_together<0, 1>, pack_together<0, 2>,
                                         pack_together<0, 3>, pack_together<0, 4>};
    static constexpr std::array of_floats{pack_together<1, 0>, pack_together<2, 0>,
                                          pack_together<3, 0>, pack_together<4, 0>};
    static constexpr std::array with_a_word{pack_together<1, 1>, pack_together<2, 1>,
                                            pack_together<3, 1>, pack_together<4, 1>};
    std::size_t kept = 0;
    while (!floats.empty() || !words.empty()) {
        const std::size_t some_floats = std::min(floats.size(), of_floats.size());
        const std::size_t some_words =
            std::min(words.size(), some_floats > 0 ? 1 : of_words.size());
        const auto loop = some_floats == 0
                              ? of_words[some_words - 1]
                              : (some_words > 0 ? with_a_word : of_floats)[some_floats - 1];
        kept = loop(floats.data(), words.data(), keep, count);
        floats = floats.subspan(some_floats);
        words = words.subspan(some_words);
    }
    return kept;
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
