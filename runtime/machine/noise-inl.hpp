// Hashes, and the noise that is made from them.

#if defined(MOTE_NOISE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_NOISE_INL
#undef MOTE_NOISE_INL
#else
#define MOTE_NOISE_INL
#endif

#include "runtime/machine/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

// A permutation in which every input bit reaches every output bit. The multipliers are those of
// Chris Wellons's "lowbias32".
HWY_INLINE Words scramble(Words x) {
    x = (x ^ hn::ShiftRight<16>(x)) * all_words(0x7FEB352D);
    x = (x ^ hn::ShiftRight<15>(x)) * all_words(0x846CA68B);
    return x ^ hn::ShiftRight<16>(x);
}

HWY_INLINE Floats hash(Floats a, Floats b) { return from_bits(scramble(bits_of(a) ^ bits_of(b))); }

HWY_INLINE Floats unit(Floats bits) {
    return to_float(hn::ShiftRight<8>(bits_of(bits))) * all(0x1p-24F);
}

// One axis of a lattice.
struct Cell {
    Words low, high;  // codes of the lattice planes on either side
    Floats blend;     // from low to high, level at both
};

HWY_INLINE Cell cell_at(Floats coordinate, Word multiplier) {
    const Floats x = clamp(coordinate, -1e9F, 1e9F);
    const Floats corner = floor(x);
    const Floats f = x - corner;
    const Words index = truncate(corner);
    const Words wrap = all_words(graph::noise_period - 1);
    return {(index & wrap) * all_words(multiplier),
            ((index + all_words(1)) & wrap) * all_words(multiplier),
            f * f * f * polynomial(f, 10, -15, 6)};
}

HWY_INLINE Floats between(Floats a, Floats b, Floats blend) { return a + (b - a) * blend; }

HWY_INLINE Floats noise_along(const Cell& x, Words row) {
    return between(to_float(scramble(x.low + row)), to_float(scramble(x.high + row)), x.blend);
}

HWY_INLINE Floats noise_across(const Cell& x, const Cell& y, Words plane) {
    return between(noise_along(x, y.low + plane), noise_along(x, y.high + plane), y.blend);
}

// Value noise, because gradient noise is 0 at whole numbers and authors write noise(id).
HWY_INLINE Floats noise(Floats a, Floats b, Floats c) {
    const Cell x = cell_at(a, 0x9E3779B1);
    const Cell y = cell_at(b, 0x85EBCA6B);
    const Cell z = cell_at(c, 0xC2B2AE35);
    const Words origin = all_words(0x51ED270B);
    const Floats value =
        between(noise_across(x, y, z.low + origin), noise_across(x, y, z.high + origin), z.blend);
    return clamp(value * all(0x1p-31F), -1, 1);
}

struct Flow {
    Floats x, y;
};

// A smooth wave of period 1 and height 1/16, for x within -1/2..1/2.
HWY_INLINE Floats wave(Floats x) { return x * (all(0.5F) - hn::Abs(x)); }

// Adds the curl of one corner's bump, (1/2 - |d|^2)^3 (g . d), at offset d. Its direction g spins
// with the phase, each corner at its own speed: a whole number of turns in a noise_period.
HWY_INLINE void add_corner(Flow& flow, Floats dx, Floats dy, Words code, Floats phase) {
    const Words random = (code ^ hn::ShiftRight<15>(code)) * all_words(0x846CA68B);
    const Floats speed = to_float(hn::ShiftRight<16>(random) & all_words(0xFF)) - all(127.5F);
    const Floats angle = to_float(random) * all(0x1p-32F) + speed * phase;
    const Floats turn = angle - round_small(angle);
    const Floats gy = wave(turn);
    const Floats gx = wave(all(0.25F) - hn::Abs(turn));

    const Floats reach = hn::ZeroIfNegative(all(0.5F) - dx * dx - dy * dy);
    const Floats reach2 = reach * reach;
    const Floats inward = all(6) * (gx * dx + gy * dy);
    flow.x = flow.x + reach2 * (reach * gy - inward * dy);
    flow.y = flow.y - reach2 * (reach * gx - inward * dx);
}

// On a lattice of triangles: three corners to visit, and no grain along the axes. Its root mean
// square length is about 1.
HWY_INLINE Flow curl(Floats a, Floats b, Floats c) {
    constexpr float skew = 0.36602540F;    // (sqrt(3) - 1) / 2
    constexpr float unskew = 0.21132487F;  // (3 - sqrt(3)) / 6
    const Words step_i = all_words(0x9E3779B1);
    const Words step_j = all_words(0x85EBCA6B);
    const Floats x = clamp(a, -1e6F, 1e6F);
    const Floats y = clamp(b, -1e6F, 1e6F);
    const Floats phase = clamp(c, -1e6F, 1e6F) * all(1.0F / 128);

    const Floats slant = (x + y) * all(skew) - all(0.5F);
    const Floats i = round_small(x + slant);
    const Floats j = round_small(y + slant);
    const Floats back = (i + j) * all(unskew);
    const Floats dx = x - i + back;
    const Floats dy = y - j + back;
    const Words code = truncate(i) * step_i + truncate(j) * step_j + all_words(0x51ED270B);

    const auto lower = dx > dy;
    const Floats di = hn::IfThenElseZero(lower, all(1));
    const Words middle = hn::IfThenElse(hn::RebindMask(WordTag{}, lower), step_i, step_j);

    Flow flow{zero(), zero()};
    add_corner(flow, dx, dy, code, phase);
    add_corner(flow, dx - di + all(unskew), dy + di + all(unskew - 1), code + middle, phase);
    add_corner(flow, dx + all(2 * unskew - 1), dy + all(2 * unskew - 1), code + step_i + step_j,
               phase);
    const Floats gain = all(190);
    return {flow.x * gain, flow.y * gain};
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
