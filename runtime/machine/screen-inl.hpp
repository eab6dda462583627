// Loops that take a block of sprites to the screen.

#if defined(MOTE_SCREEN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SCREEN_INL
#undef MOTE_SCREEN_INL
#else
#define MOTE_SCREEN_INL
#endif

#include "runtime/machine/lives-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {

HWY_INLINE Floats along_row(const std::array<float, 4>& row, Floats x, Floats y, Floats z) {
    return x * all(row[0]) + y * all(row[1]) + z * all(row[2]);
}

// A sprite is seen if the square that holds it at any rotation meets the window.
HWY_INLINE auto meets(const Window& window, Floats x, Floats y, Floats across, Floats down) {
    const Floats reach = (across + down) * all(0.5F);
    return hn::And(hn::Abs(x - all(window.x)) <= reach + all(window.half_width),
                   hn::Abs(y - all(window.y)) <= reach + all(window.half_height));
}

inline void cull(const Window& view, const SpriteLanes& sprites, Mask* keep, std::size_t count) {
    const Window window = view;
    const SpriteLanes in = sprites;
    for (std::size_t first = 0; first < count; first += group) {
        unsigned seen = 0;
        for (std::size_t i = first; i < first + group; i += width) {
            const auto mask = meets(window, load(in.x, i), load(in.y, i), load(in.width, i),
                                    load(in.height, i) + load(in.thickness, i));
            seen |= mask_bits(FloatTag{}, mask) << (i - first);
        }
        store_group_mask(load_group_mask(keep, first) & seen, keep, first);
    }
}

inline void cull_in_3d(const Frustum& frustum, const SpriteLanes& sprites, Mask* keep,
                       std::size_t count) {
    const Frustum planes = frustum;
    const SpriteLanes in = sprites;
    for (std::size_t first = 0; first < count; first += group) {
        unsigned seen = 0;
        for (std::size_t i = first; i < first + group; i += width) {
            const Floats x = load(in.x, i);
            const Floats y = load(in.y, i);
            const Floats z = load(in.z, i);
            Floats within = all(1e30F);
            for (const std::array<float, 4>& plane : planes)
                within = lesser(within, along_row(plane, x, y, z) + all(plane[3]));
            const Floats reach =
                (load(in.width, i) + load(in.height, i) + load(in.thickness, i)) * all(0.5F);
            seen |= mask_bits(FloatTag{}, within + reach >= zero()) << (i - first);
        }
        store_group_mask(load_group_mask(keep, first) & seen, keep, first);
    }
}

inline void project(const Lens& given, const SpriteLanes& sprites, const ScreenLanes& screen,
                    std::size_t count) {
    const Lens lens = given;
    const SpriteLanes in = sprites;
    const ScreenLanes out = screen;
    for (std::size_t i = 0; i < count; i += width) {
        const auto put = [i](Floats value, float* to) HWY_ATTR {
            if (to != nullptr) hn::StoreU(finite_or_zero(value), FloatTag{}, to + i);
        };
        const Floats x = load(in.x, i);
        const Floats y = load(in.y, i);
        const Floats z = load(in.z, i);
        const Floats depth = along_row(lens.ahead, x, y, z) + all(lens.ahead[3]);
        const Floats scale =
            all(lens.focal) / (depth * all(lens.perspective) + all(1 - lens.perspective));
        const Floats right = (along_row(lens.right, x, y, z) + all(lens.right[3])) * scale;
        const Floats down = (along_row(lens.down, x, y, z) + all(lens.down[3])) * scale;
        Floats wide = load(in.width, i) * scale;
        const Floats high = load(in.height, i) * scale;
        Floats rotation = zero() - load(in.rotation, i);
        if (in.heading[0].words != nullptr) {
            const Floats hx = load(in.heading[0], i);
            const Floats hy = load(in.heading[1], i);
            const Floats hz = load(in.heading[2], i);
            const Floats recession =
                along_row(lens.ahead, hx, hy, hz) * all(lens.perspective) / all(lens.focal);
            const Floats dx = along_row(lens.right, hx, hy, hz) - right * recession;
            const Floats dy = along_row(lens.down, hx, hy, hz) - down * recession;
            rotation = rotation + arctangent(dy, dx) * all(180 / pi);
            // Seen end on, a streak is as short as it is thin.
            const Floats length = hx * hx + hy * hy + hz * hz;
            const Floats shown = select(length, square_root((dx * dx + dy * dy) / length), all(1));
            wide = greater(wide * shown, lesser(wide, high));
        }
        put(right + all(lens.axis_x), out.x);
        put(down + all(lens.axis_y), out.y);
        put(depth, out.depth);
        put(wide, out.width);
        put(high, out.height);
        put(load(in.thickness, i) * scale, out.thickness);
        put(rotation, out.rotation);
    }
}

inline void headings(const float* degrees, std::size_t count, float* cosines, float* sines) {
    for (std::size_t i = 0; i < count; i += width) {
        const Floats turns = hn::LoadU(FloatTag{}, degrees + i) / all(360);
        const Floats part = turns - round(turns);
        hn::StoreU(sine(part + all(0.25F)), FloatTag{}, cosines + i);
        hn::StoreU(sine(part), FloatTag{}, sines + i);
    }
}

}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
