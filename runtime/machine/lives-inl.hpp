// Loops over the particles' own times, and over the mask of who is alive.

#if defined(MOTE_LIVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_LIVES_INL
#undef MOTE_LIVES_INL
#else
#define MOTE_LIVES_INL
#endif

#include "runtime/machine/kernels.hpp"
#include "runtime/machine/math-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

struct FlickWords {
    Words low, high;
};

template <bool Wide>
HWY_INLINE FlickWords load_flicks(const FlickLanes& from, std::size_t lane) {
    return {load_words(from.low, lane), Wide ? load_words(from.high, lane) : all_words(0)};
}

template <bool Wide>
HWY_INLINE FlickWords age_at(const Lives& lives, graph::Flicks now, std::size_t lane) {
    const FlickWords birth = load_flicks<Wide>(lives.birth, lane);
    const Words now_low = all_words(static_cast<Word>(now));
    const Words minus_borrow = hn::VecFromMask(WordTag{}, now_low < birth.low);
    return {now_low - birth.low,
            all_words(static_cast<Word>(now >> 32)) - birth.high + minus_borrow};
}

// In units of two flicks, which keeps the low word within a signed conversion.
template <bool Wide>
HWY_INLINE Floats halved(const FlickWords& time) {
    const Floats low = to_float(hn::ShiftRight<1>(time.low));
    return Wide ? to_float(time.high) * all(0x1p31F) + low : low;
}

enum class Measure { Elapsed, Lifetime, Progress };

template <Measure What, bool Wide>
void measure_lanes(const Lives lives, graph::Flicks now, Word* out, std::size_t count) {
    const Floats second = all(graph::flicks_per_second / 2.0F);
    for (std::size_t i = 0; i < count; i += width) {
        const Floats age = halved<Wide>(age_at<Wide>(lives, now, i));
        const Floats span = halved<Wide>(load_flicks<Wide>(lives.span, i));
        // Dividing rounds correctly, so an age of 0.1 s is the float that 0.1 is.
        if constexpr (What == Measure::Elapsed) store(age / second, out + i);
        if constexpr (What == Measure::Lifetime) store(span / second, out + i);
        if constexpr (What == Measure::Progress) store(divide(age, span), out + i);
    }
}

template <Measure What>
void measure(const Lives& lives, graph::Flicks now, Word* out, std::size_t count) {
    if (lives.birth.wide()) return measure_lanes<What, true>(lives, now, out, count);
    measure_lanes<What, false>(lives, now, out, count);
}

template <class Tag>
HWY_INLINE unsigned mask_bits(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes;  // NOLINT(*-member-init): written by the next line
    hn::StoreMaskBits(tag, mask, bytes.data());
    return width > 8 ? load_group_mask(bytes.data(), 0) : bytes[0];
}

template <bool Wide>
void expired_lanes(const Lives lives, graph::Flicks now, Mask* mask, std::size_t count) {
    for (std::size_t first = 0; first < count; first += group) {
        unsigned living = 0;
        for (std::size_t i = 0; i < group; i += width) {
            const FlickWords age = age_at<Wide>(lives, now, first + i);
            const FlickWords span = load_flicks<Wide>(lives.span, first + i);
            auto young = age.low < span.low;
            if (Wide) young = hn::Or(age.high < span.high, hn::And(age.high == span.high, young));
            living |= mask_bits(WordTag{}, young) << i;
        }
        store_group_mask(~living, mask, first);
    }
}

inline void expired(const Lives& lives, graph::Flicks now, Mask* mask, std::size_t count) {
    if (lives.birth.wide()) return expired_lanes<true>(lives, now, mask, count);
    expired_lanes<false>(lives, now, mask, count);
}

inline void nonzero(Lanes floats, Mask* mask, std::size_t count) {
    for (std::size_t first = 0; first < count; first += group) {
        unsigned zeros = 0;
        for (std::size_t i = 0; i < group; i += width) {
            zeros |= mask_bits(FloatTag{}, load(floats, first + i) == zero()) << i;
        }
        store_group_mask(~zeros, mask, first);
    }
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
