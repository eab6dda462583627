// The two passes of a liquid's substep, over the lanes [first, end). See liquid.hpp.

// Highway includes this file once for each instruction set.
#if defined(MOTE_LIQUID_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_LIQUID_INL
#undef MOTE_LIQUID_INL
#else
#define MOTE_LIQUID_INL
#endif

#include "runtime/machine/lanes-inl.hpp"
#include "runtime/machine/liquid.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE::liquid {

// Those of lanes-inl.hpp, but no wider than a huddle.
using FloatTag = hn::CappedTag<float, huddle>;
using Floats = hn::Vec<FloatTag>;
inline constexpr std::size_t width = hn::MaxLanes(FloatTag{});

HWY_INLINE Floats all(float value) { return hn::Set(FloatTag{}, value); }
HWY_INLINE Floats zero() { return hn::Zero(FloatTag{}); }
HWY_INLINE Floats get(const float* from) { return hn::LoadU(FloatTag{}, from); }
HWY_INLINE void put(Floats value, float* to) { hn::StoreU(value, FloatTag{}, to); }

template <bool Deep>
struct Triple {
    Floats x, y, z;

    static HWY_INLINE Triple at(const LiquidLanes::Vectors& from, std::ptrdiff_t lane) {
        return {get(from[0] + lane), get(from[1] + lane), Deep ? get(from[2] + lane) : zero()};
    }
    HWY_INLINE void put_at(const LiquidLanes::Vectors& to, std::ptrdiff_t lane) const {
        put(x, to[0] + lane);
        put(y, to[1] + lane);
        if constexpr (Deep) put(z, to[2] + lane);
    }
    HWY_INLINE Triple plus(Triple b) const { return {x + b.x, y + b.y, z + b.z}; }
    HWY_INLINE Triple minus(Triple b) const { return {x - b.x, y - b.y, z - b.z}; }
    HWY_INLINE Triple times(Floats b) const { return {x * b, y * b, z * b}; }
    HWY_INLINE Floats dot(Triple b) const {
        return Deep ? x * b.x + y * b.y + z * b.z : x * b.x + y * b.y;
    }
};

template <bool Deep>
void measure_pressure(const LiquidLanes& lanes, const LiquidSubstep& step, std::size_t first,
                      std::size_t end) {
    // What is born, or crushed, too dense is let out slowly, so that it does not explode.
    constexpr float most_squeeze = 1.2F, excess_kept = 0.93F;
    // Resistance to a change of density, which takes the ringing out of deep water.
    constexpr float bulk_viscosity = 0.6F;
    const LiquidLanes::Vectors position = lanes.position;
    for (std::size_t lane = first; lane < end; lane += width) {
        const auto i = static_cast<std::ptrdiff_t>(lane);
        const auto own = Triple<Deep>::at(position, i);
        const std::span rows = lanes.offsets.subspan(lane / huddle * lanes.rows, lanes.rows);
        Floats density = all(-1);
        Floats count = all(-1);
        for (const Offsets row : rows) {
            for (std::ptrdiff_t j = i + row.first; j < i + row.end; j += row.stride) {
                const auto apart = own.minus(Triple<Deep>::at(position, j));
                const Floats weight = greater(all(1) - hn::Sqrt(apart.dot(apart)), zero());
                density = density + weight * weight;
                count = count + hn::IfThenElseZero(weight > zero(), all(1));
            }
        }
        const Floats stride = all(static_cast<float>(rows.front().stride));
        density = (density * stride + get(lanes.wall_density + i)) * all(1 / step.rest_density);
        put(zero(), lanes.wall_density + i);
        const Floats over = density - all(1);
        if (step.is_first) {
            const Floats kept = lesser(get(lanes.excess + i) * all(excess_kept), over);
            put(greater(greater(kept, over - all(most_squeeze)), zero()), lanes.excess + i);
            put(count * stride, lanes.neighbors + i);
        }
        const Floats excess = get(lanes.excess + i);
        const Floats squeeze =
            (over - excess) /
            ((all(1) + excess) * (all(1) + excess + greater(over - excess, zero())));
        const Floats pressed = greater(squeeze, zero());
        const Floats rise = step.is_first ? zero() : pressed - get(lanes.squeeze + i);
        put(pressed, lanes.squeeze + i);
        put((greater(pressed + rise * all(bulk_viscosity), zero()) +
             (squeeze - pressed) * get(lanes.tension + i)) *
                all(step.stiffness),
            lanes.pressure + i);
        put(all(1.3F) / greater(density, all(1.3F)), lanes.give + i);
    }
}

template <bool Deep>
void apply_pressure(const LiquidLanes& lanes, const LiquidSubstep& step, std::size_t first,
                    std::size_t end) {
    using Vectors = Triple<Deep>;
    constexpr float most_push = 0.25F, typical_nearness = Deep ? 1.5F : 1.8F;
    const LiquidLanes::Vectors position = lanes.position, velocity = lanes.velocity;
    const float *const pressures = lanes.pressure, *const viscosities = lanes.viscosity;
    // A hard impact is damped more, so that a liquid does not bounce.
    const Floats shock = all(6 * typical_nearness), most_shock = all(0.2F);
    const Floats core = all(1 / step.core);
    for (std::size_t lane = first; lane < end; lane += width) {
        const auto i = static_cast<std::ptrdiff_t>(lane);
        const Vectors place = Vectors::at(position, i), motion = Vectors::at(velocity, i);
        const Floats pressure = get(pressures + i), viscosity = get(viscosities + i);
        const Floats give = get(lanes.give + i), hardness = give * get(lanes.tension + i) *
                                                            all(12 * step.stiffness * step.core);
        const std::span rows = lanes.offsets.subspan(lane / huddle * lanes.rows, lanes.rows);
        const Floats softness = give * all(typical_nearness);
        Vectors push{zero(), zero(), zero()};
        for (const Offsets row : rows) {
            for (std::ptrdiff_t j = i + row.first; j < i + row.end; j += row.stride) {
                const Vectors apart = place.minus(Vectors::at(position, j));
                const Floats nearness = all(1) / hn::Sqrt(apart.dot(apart) + all(1e-12F));
                // As if the two were a spacing apart, so that this need not wait for the root.
                const Floats closing = Vectors::at(velocity, j).minus(motion).dot(apart);
                const Floats drag = greater(lesser(viscosity, get(viscosities + j)),
                                            lesser(closing * shock, most_shock));
                const Floats far = pressure + get(pressures + j) + closing * drag * softness;
                const Floats near = greater(nearness - core, zero()) * hardness;
                push = push.plus(apart.times(far * greater(nearness - all(1), zero()) + near));
            }
        }
        push = push.times(all(static_cast<float>(rows.front().stride)))
                   .plus(Vectors::at(lanes.push, i));
        push = push.times(get(lanes.mobility + i) * all(most_push) /
                          greater(hn::Sqrt(push.dot(push)), all(most_push)));
        Vectors{zero(), zero(), zero()}.put_at(lanes.push, i);
        Vectors::at(lanes.kick, i).plus(push).put_at(lanes.kick, i);
        Vectors::at(lanes.shift, i).plus(push.times(all(step.remaining))).put_at(lanes.shift, i);
        const Vectors next = motion.plus(push).plus(Vectors::at(lanes.pull, i));
        next.put_at(lanes.next_velocity, i);
        place.plus(next).put_at(lanes.next_position, i);
    }
}

}  // namespace mote::machine::HWY_NAMESPACE::liquid
HWY_AFTER_NAMESPACE();

#endif
