// The operations on floats, as operations.hpp defines them. Each series is cut where the
// next term is about a float's last bit.

#if defined(MOTE_MATH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_MATH_INL
#undef MOTE_MATH_INL
#else
#define MOTE_MATH_INL
#endif

#include <numbers>

#include "runtime/machine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float log2_e = std::numbers::log2e_v<float>;

HWY_INLINE Floats same(Floats a) { return a; }
HWY_INLINE Floats add(Floats a, Floats b) { return a + b; }
HWY_INLINE Floats subtract(Floats a, Floats b) { return a - b; }
HWY_INLINE Floats multiply(Floats a, Floats b) { return a * b; }
HWY_INLINE Floats multiply_add(Floats a, Floats b, Floats c) { return a * b + c; }
HWY_INLINE Floats divide(Floats a, Floats b) { return hn::IfThenZeroElse(b == zero(), a / b); }
HWY_INLINE Floats absolute(Floats a) { return hn::Abs(a); }
HWY_INLINE Floats square_root(Floats a) { return hn::Sqrt(greater(a, zero())); }
HWY_INLINE Floats less(Floats a, Floats b) { return hn::IfThenElseZero(a < b, all(1)); }
HWY_INLINE Floats equal(Floats a, Floats b) { return hn::IfThenElseZero(a == b, all(1)); }
HWY_INLINE Floats select(Floats a, Floats b, Floats c) { return hn::IfThenElse(a == zero(), c, b); }
HWY_INLINE Floats ramp(Floats a, Floats b, Floats c) { return clamp((a - b) * c, 0, 1); }

// Exact at both ends, and where the ends are equal.
HWY_INLINE Floats mix(Floats a, Floats b, Floats c) {
    return hn::IfThenElse(c == all(1), b, a + (b - a) * c);
}

HWY_INLINE Floats mix_by_ramp(Floats a, Floats b, Floats c, Floats d, Floats e) {
    return mix(a, b, ramp(c, d, e));
}

HWY_INLINE Floats modulo(Floats a, Floats b) {
    Floats rest = a - b * floor(a / b);
    // The quotient may have been rounded up to a whole number.
    rest = rest + hn::IfThenElseZero(rest * b < zero(), b);
    return hn::IfThenElseZero(hn::And(hn::Abs(rest) < hn::Abs(b), rest * b > zero()), rest);
}

HWY_INLINE Floats sine(Floats turns) {
    const Floats signed_turn = turns - round(turns);
    const Floats half = hn::Abs(signed_turn);
    const Floats quarter = lesser(half, all(0.5F) - half);
    const auto steep = quarter < all(0.125F);
    const Floats x = hn::IfThenElse(steep, quarter, all(0.25F) - quarter) * all(2 * pi);
    const Floats xx = x * x;
    const Floats sin = x * polynomial(xx, 1, -1 / 6.F, 1 / 120.F, -1 / 5040.F, 1 / 362880.F);
    const Floats cos = polynomial(xx, 1, -1 / 2.F, 1 / 24.F, -1 / 720.F, 1 / 40320.F);
    return hn::CopySign(hn::IfThenElse(steep, sin, cos), signed_turn);
}

HWY_INLINE Floats arctangent(Floats y, Floats x) {
    const Floats rise = hn::Abs(y);
    const Floats run = hn::Abs(x);
    const Floats slope = divide(lesser(rise, run), greater(rise, run));
    const auto upper = slope > all(0.41421356F);  // tan(pi / 8)
    const Floats z = hn::IfThenElse(upper, (slope - all(1)) / (slope + all(1)), slope);
    Floats angle = hn::IfThenElseZero(upper, all(pi / 4)) +
                   z * polynomial(z * z, 1, -1 / 3.F, 1 / 5.F, -1 / 7.F, 1 / 9.F, -1 / 11.F,
                                  1 / 13.F, -1 / 15.F);
    angle = hn::IfThenElse(rise > run, all(pi / 2) - angle, angle);
    angle = hn::IfThenElse(x < zero(), all(pi) - angle, angle);
    return hn::IfThenElse(y < zero(), hn::Neg(angle), angle);
}

// Rounds, and leaves a float's exponent field in the low bits.
inline constexpr float biased_rounder = rounder + 127;

// A power, as scale (1 + excess) with scale a power of two.
struct Exponential {
    Floats scale, excess;
};

// 2^(n + f), for n + biased_rounder in `shifted` and f within -1/2..1/2. The series is fitted to
// that range.
HWY_INLINE Exponential exponential_of(Floats shifted, Floats f) {
    return {from_bits(hn::ShiftLeft<23>(bits_of(shifted))),
            f * polynomial(f, 0.693147181F, 0.240226507F, 0.0555038101F, 0.00961810278F,
                           0.00133813025F, 0.000154450341F)};
}

HWY_INLINE Exponential power_of_two(Floats x) {
    const Floats held = clamp(x, -126, 127);
    const Floats shifted = held + all(biased_rounder);
    return exponential_of(shifted, held - (shifted - all(biased_rounder)));
}

HWY_INLINE Floats exponential(Floats x) {
    const Floats held = clamp(x, -87, 88);
    const Floats shifted = held * all(log2_e) + all(biased_rounder);
    const Floats n = shifted - all(biased_rounder);
    // ln(2) in two parts, the first short enough that its product with n is exact.
    const Floats rest = (held - n * all(0.693359375F)) + n * all(2.12194440e-4F);
    const Exponential e = exponential_of(shifted, rest * all(log2_e));
    return hn::IfThenElseZero(x > all(-87), e.scale + e.scale * e.excess);
}

HWY_INLINE Floats decay(Floats x) {
    const Exponential e = power_of_two(x * all(-log2_e));
    return (all(1) - e.scale) - e.scale * e.excess;
}

HWY_INLINE Floats decay_tail(Floats x, Floats decayed) {
    const Floats series = x * x * polynomial(x, 1 / 2.F, -1 / 6.F, 1 / 24.F, -1 / 120.F, 1 / 720.F);
    return hn::IfThenElse(x < all(0.2F), series, x - decayed);
}

// For a positive, normal x. Exact where that is a power of two.
HWY_INLINE Floats binary_logarithm(Floats x) {
    // x = 2^exponent m, with m between the square roots of 1/2 and 2.
    const Words root_half = all_words(0x3F3504F3);
    const Words offset = bits_of(x) - root_half;
    const Ints exponent = hn::ShiftRight<23>(hn::BitCast(IntTag{}, offset));
    const Floats m = from_bits(hn::And(offset, all_words(0x7FFFFF)) + root_half);
    const Floats s = (m - all(1)) / (m + all(1));
    const Floats ln_m = s * polynomial(s * s, 2, 2 / 3.F, 2 / 5.F, 2 / 7.F, 2 / 9.F);
    return hn::ConvertTo(FloatTag{}, exponent) + ln_m * all(log2_e);
}

HWY_INLINE Floats logarithm(Floats x) {
    const Floats held = ordinary_or_zero(x, std::numeric_limits<float>::min());
    return hn::IfThenElseZero(held > zero(),
                              binary_logarithm(held) * all(std::numbers::ln2_v<float>));
}

// Likewise. Exact where x is a power of two and y is whole.
HWY_INLINE Floats positive_power(Floats x, Floats y) {
    const Exponential e = power_of_two(y * binary_logarithm(x));
    return e.scale + e.scale * e.excess;
}

HWY_INLINE Floats power(Floats x, Floats y) {
    const Floats size = hn::Abs(ordinary_or_zero(x, std::numeric_limits<float>::min()));
    const Floats result = hn::IfThenElse(size > zero(), positive_power(size, y), equal(y, zero()));
    const Floats half = y * all(0.5F);
    const Floats signed_result = hn::IfThenElse(floor(half) == half, result, hn::Neg(result));
    return hn::IfThenElse(x < zero(), hn::IfThenElseZero(floor(y) == y, signed_result), result);
}

HWY_INLINE Floats to_linear(Floats channel) {
    const Floats s = clamp(channel, 0, 1);
    const Floats curved = positive_power((s + all(0.055F)) / all(1.055F), all(2.4F));
    return hn::IfThenElse(s > all(0.04045F), curved, s / all(12.92F));
}

HWY_INLINE Floats to_srgb(Floats light) {
    const Floats l = clamp(light, 0, 1);
    const Floats curved = positive_power(l, all(1 / 2.4F)) * all(1.055F) - all(0.055F);
    return hn::IfThenElse(l > all(0.0031308F), curved, l * all(12.92F));
}

HWY_INLINE Words to_byte(Floats channel) {
    return truncate(clamp(channel, 0, 1) * all(255) + all(0.5F));
}

HWY_INLINE Floats pack_rgb(Floats r, Floats g, Floats b) {
    return from_bits(to_byte(r) | hn::ShiftLeft<8>(to_byte(g)) | hn::ShiftLeft<16>(to_byte(b)));
}

HWY_INLINE Floats pack_alpha(Floats rgb, Floats alpha) {
    return from_bits(bits_of(rgb) | hn::ShiftLeft<24>(to_byte(alpha)));
}

HWY_INLINE Floats count_of(Floats bits) {
    const Words n = bits_of(bits);
    return to_float(hn::ShiftRight<16>(n)) * all(65536) + to_float(n & all_words(0xFFFF));
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
