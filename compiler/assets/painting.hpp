// What the built-in images are drawn with. Only arithmetic and square roots are used, so every
// machine draws the same bytes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mote::compiler::painting {

inline constexpr std::uint32_t sharp_side = 128;
inline constexpr double texel = 2.0 / sharp_side;

struct Shaded {
    double alpha;
    double light = 1;
};

inline double saturate(double x) { return std::clamp(x, 0.0, 1.0); }
inline double smooth(double x) { return saturate(x) * saturate(x) * (3 - 2 * saturate(x)); }
inline double radius(double x, double y) { return std::sqrt(x * x + y * y); }
inline double lerp(double a, double b, double share) { return a + (b - a) * share; }

// How much of a texel is covered, whose centre lies this far inside an edge.
inline double coverage(double depth) { return saturate(depth / texel + 0.5); }

inline double glow(double x, double y) {
    const double rim = saturate(1 - (x * x + y * y));
    return rim * rim / (1 + 3 * (x * x + y * y));
}

// 0..1, fixed for each pair of whole numbers above zero.
inline double scatter(double i, double j) {
    auto code = static_cast<std::uint32_t>(i * 7919 + j * 104729);
    code = (code ^ code >> 13) * 0x5BD1E995;
    return ((code ^ code >> 15) * 0x27D4EB2F >> 8) / 16777216.0;
}

// Smooth, within 0..1, with a feature in each unit. It repeats after so many on each axis.
inline double noise(double x, double y, double across = 64, double down = 64) {
    const auto corner = [&](double right, double below) {
        const double i = std::floor(x) + right;
        const double j = std::floor(y) + below;
        return scatter(i - across * std::floor(i / across) + across,
                       j - down * std::floor(j / down) + 3 * down);
    };
    const double share = smooth(x - std::floor(x));
    return lerp(lerp(corner(0, 0), corner(1, 0), share), lerp(corner(0, 1), corner(1, 1), share),
                smooth(y - std::floor(y)));
}

// Likewise, with finer detail.
inline double clouds(double x, double y, double across = 64, double down = 64) {
    return 0.55 * noise(x, y, across, down) +
           0.3 * noise(2 * x + 0.37, 2 * y + 0.61, 2 * across, 2 * down) +
           0.15 * noise(4 * x + 0.71, 4 * y + 0.23, 4 * across, 4 * down);
}

}  // namespace mote::compiler::painting
