// Vector types and the primitives that everything else is made of.
//
// The same bits on every instruction set need operations that IEEE 754 defines exactly. So there
// is no fused multiply-add or estimated reciprocal here, and minimum, maximum and rounding are
// spelt out, because the instruction sets disagree on NaN and on the sign of zero.

// Highway includes this file once for each instruction set.
#if defined(MOTE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_LANES_INL
#undef MOTE_LANES_INL
#else
#define MOTE_LANES_INL
#endif

#include <hwy/highway.h>

#include <limits>

#include "runtime/machine/instruction.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, group>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Words = hn::Vec<WordTag>;
using Ints = hn::Vec<IntTag>;

inline constexpr std::size_t width = hn::MaxLanes(FloatTag{});

HWY_INLINE Floats all(float value) { return hn::Set(FloatTag{}, value); }
HWY_INLINE Words all_words(Word value) { return hn::Set(WordTag{}, value); }
HWY_INLINE Floats zero() { return hn::Zero(FloatTag{}); }

HWY_INLINE Words bits_of(Floats value) { return hn::BitCast(WordTag{}, value); }
HWY_INLINE Floats from_bits(Words bits) { return hn::BitCast(FloatTag{}, bits); }

// These two are for values below 2^31 in size.
HWY_INLINE Words truncate(Floats x) { return hn::BitCast(WordTag{}, hn::ConvertTo(IntTag{}, x)); }
HWY_INLINE Floats to_float(Words n) { return hn::ConvertTo(FloatTag{}, hn::BitCast(IntTag{}, n)); }

HWY_INLINE Words load_words(Lanes from, std::size_t lane) {
    return hn::LoadU(WordTag{}, from.words + lane * from.stride);
}
HWY_INLINE Floats load(Lanes from, std::size_t lane) { return from_bits(load_words(from, lane)); }
HWY_INLINE void store(Floats value, Word* to) { hn::StoreU(bits_of(value), WordTag{}, to); }

// Where a is NaN, these give b. That is just what x86's own instructions do.
template <class Vector>
HWY_INLINE Vector lesser(Vector a, Vector b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
    return hn::Min(a, b);
#else
    return hn::IfThenElse(a < b, a, b);
#endif
}
template <class Vector>
HWY_INLINE Vector greater(Vector a, Vector b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
    return hn::Max(a, b);
#else
    return hn::IfThenElse(a > b, a, b);
#endif
}

HWY_INLINE Floats clamp(Floats x, float least, float most) {
    return lesser(greater(x, all(least)), all(most));
}

HWY_INLINE Floats finite_or_zero(Floats x) {
    return hn::IfThenElseZero(hn::Abs(x) <= all(std::numeric_limits<float>::max()), x);
}

// Also 0 for what is nearer to it than `least`.
HWY_INLINE Floats ordinary_or_zero(Floats x, float least) {
    return finite_or_zero(hn::IfThenElse(hn::Abs(x) < all(least), hn::And(x, all(-0.0F)), x));
}

// What decays step by step would otherwise end among the denormals and stay there, and some
// processors take a hundred times as long over those. The square of this least is still normal.
HWY_INLINE Floats storable(Floats x) { return ordinary_or_zero(x, 0x1p-63F); }

// Adding this leaves no room for a fraction, and the whole number in the low bits.
inline constexpr float rounder = 12582912.0F;  // 1.5 * 2^23

// For values below 2^22 in size.
HWY_INLINE Floats round_small(Floats x) { return (x + all(rounder)) - all(rounder); }

HWY_INLINE Floats round(Floats x) {
    const Floats whole_from = all(8388608.0F);  // 2^23
    const Floats size = hn::Abs(x);
    return hn::IfThenElse(size < whole_from, hn::CopySign((size + whole_from) - whole_from, x), x);
}

HWY_INLINE Floats floor(Floats x) {
    const Floats nearest = round(x);
    return nearest - hn::IfThenElseZero(nearest > x, all(1));
}

// c0 + c1 x + c2 x^2 + ..., two terms at a time, which halves the chain of dependent operations.
template <class First, class Second, class... Rest>
HWY_INLINE Floats polynomial(Floats x, First first, Second second, Rest... rest) {
    const Floats pair = all(static_cast<float>(first)) + x * all(static_cast<float>(second));
    if constexpr (sizeof...(rest) == 0) {
        return pair;
    } else if constexpr (sizeof...(rest) == 1) {
        return pair + (x * x) * all(static_cast<float>(rest)...);
    } else {
        return pair + (x * x) * polynomial(x, rest...);
    }
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
