// Loops over runs of lanes: an instance's particles, or a strip's points.

#if defined(MOTE_RUNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_RUNS_INL
#undef MOTE_RUNS_INL
#else
#define MOTE_RUNS_INL
#endif

#include "runtime/machine/lives-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

inline void spread(Lanes values, std::span<const Run> runs, Word* out) {
    std::size_t first = 0;
    for (const Run run : runs) {
        const Floats value = from_bits(all_words(values.bits(run.source)));
        do {
            for (std::size_t i = 0; i < group; i += width) store(value, out + first + i);
            first += group;
        } while (first < run.end);
        first = run.end;
    }
}

inline void limit(Word* floats, Lanes most, std::size_t count) {
    for (std::size_t i = 0; i < count; i += width)
        store(lesser(load({floats, 1}, i), load(most, i)), floats + i);
}

inline Range range(const Word* floats, std::size_t count) {
    Floats low = all(std::numeric_limits<float>::infinity());
    Floats high = zero() - low;
    for (std::size_t i = 0; i < count; i += width) {
        const Floats values = load({floats, 1}, i);
        const auto counts = hn::FirstN(FloatTag{}, std::min(count - i, width));
        low = lesser(hn::IfThenElse(counts, values, low), low);
        high = greater(hn::IfThenElse(counts, values, high), high);
    }
    return {hn::GetLane(hn::MinOfLanes(FloatTag{}, low)),
            hn::GetLane(hn::MaxOfLanes(FloatTag{}, high))};
}

inline void copy_points(const PointArrays<Lanes>& from, const PointArrays<float*>& to,
                        Mask* is_close, std::size_t count) {
    const PointArrays<Lanes> in = from;
    const PointArrays<float*> out = to;
    for (std::size_t first = 0; first < count; first += group) {
        unsigned apart = 0;
        for (std::size_t i = first; i < first + group; i += width) {
            // Returns the square of the way to the next.
            const auto copy_axis = [i](Lanes axis, float* stream) HWY_ATTR {
                const Floats place = load(axis, i);
                hn::StoreU(finite_or_zero(place), FloatTag{}, stream + i);
                const Floats way = load(axis, i + 1) - place;
                return way * way;
            };
            Floats squared = copy_axis(in.x, out.x) + copy_axis(in.y, out.y);
            if (out.z != nullptr) squared = squared + copy_axis(in.z, out.z);
            const Floats wide = hn::Abs(finite_or_zero(load(in.width, i)));
            hn::StoreU(wide, FloatTag{}, out.width + i);
            hn::StoreU(all(1) - load(in.along, i), FloatTag{}, out.along + i);
            const Floats least =
                greater(hn::Abs(load(in.width, i + 1)), wide) * all(shortest_piece);
            apart |= mask_bits(FloatTag{}, squared > least * least) << (i - first);
        }
        store_group_mask(~apart, is_close, first);
    }
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
