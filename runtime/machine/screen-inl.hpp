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
            const auto mask =
                meets(window, load(in.x, i), load(in.y, i), load(in.width, i), load(in.height, i));
            seen |= mask_bits(FloatTag{}, mask) << (i - first);
        }
        store_group_mask(load_group_mask(keep, first) & seen, keep, first);
    }
}

// Projecting takes two short loops, because one long chain from a place to its bit in the mask
// would leave the processor waiting. The first leaves each sprite's scale in `out.width`.
inline void find_depths(const Lens lens, const SpriteLanes in, const ScreenLanes out,
                        std::size_t count) {
    for (std::size_t i = 0; i < whole_groups(count); i += width) {
        const Floats x = load(in.x, i);
        const Floats y = load(in.y, i);
        const Floats z = load(in.z, i);
        const Floats depth = along_row(lens.ahead, x, y, z) + all(lens.ahead[3]);
        store(along_row(lens.right, x, y, z) + all(lens.right[3]), out.x + i);
        store(along_row(lens.down, x, y, z) + all(lens.down[3]), out.y + i);
        store(depth, out.depth + i);
        store(all(lens.focal) / depth, out.width + i);
    }
}

template <bool Aligned>
void scale_to_screen(const Lens lens, const SpriteLanes in, const ScreenLanes out, Mask* keep,
                     std::size_t count) {
    for (std::size_t first = 0; first < count; first += group) {
        unsigned seen = 0;
        for (std::size_t i = first; i < first + group; i += width) {
            const Floats scale = load({out.width, 1}, i);
            const Floats right = load({out.x, 1}, i) * scale;
            const Floats down = load({out.y, 1}, i) * scale;
            Floats wide = load(in.width, i) * scale;
            const Floats high = load(in.height, i) * scale;
            Floats rotation = zero() - load(in.rotation, i);
            if constexpr (Aligned) {
                const Floats hx = load(in.heading[0], i);
                const Floats hy = load(in.heading[1], i);
                const Floats hz = load(in.heading[2], i);
                const Floats recession = along_row(lens.ahead, hx, hy, hz) / all(lens.focal);
                const Floats dx = along_row(lens.right, hx, hy, hz) - right * recession;
                const Floats dy = along_row(lens.down, hx, hy, hz) - down * recession;
                rotation = rotation + arctangent(dy, dx) * all(180 / pi);
                // Seen end on, a streak is as short as it is thin.
                const Floats length = hx * hx + hy * hy + hz * hz;
                const Floats shown =
                    select(length, square_root((dx * dx + dy * dy) / length), all(1));
                wide = greater(wide * shown, lesser(wide, high));
            }
            const Floats screen_x = right + all(lens.window.x);
            const Floats screen_y = down + all(lens.window.y);
            store(screen_x, out.x + i);
            store(screen_y, out.y + i);
            store(wide, out.width + i);
            if (out.height != nullptr) store(high, out.height + i);
            if (out.rotation != nullptr) store(rotation, out.rotation + i);
            const auto mask = hn::And(load({out.depth, 1}, i) >= all(lens.nearest),
                                      meets(lens.window, screen_x, screen_y, wide, high));
            seen |= mask_bits(FloatTag{}, mask) << (i - first);
        }
        store_group_mask(load_group_mask(keep, first) & seen, keep, first);
    }
}

inline void project(const Lens& lens, const SpriteLanes& in, const ScreenLanes& out, Mask* keep,
                    std::size_t count) {
    find_depths(lens, in, out, count);
    if (in.heading[0].words != nullptr) return scale_to_screen<true>(lens, in, out, keep, count);
    scale_to_screen<false>(lens, in, out, keep, count);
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
