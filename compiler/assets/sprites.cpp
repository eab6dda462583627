// Only arithmetic and square roots are used, so every machine draws the same bytes.
#include "compiler/assets/sprites.hpp"

#include <algorithm>
#include <cmath>

namespace mote::compiler {
namespace {

using lang::Sprite;

constexpr std::uint32_t sharp_side = 128;
constexpr std::uint32_t soft_side = 64;
constexpr double texel = 2.0 / sharp_side;

double saturate(double x) { return std::clamp(x, 0.0, 1.0); }
double smooth(double x) { return saturate(x) * saturate(x) * (3 - 2 * saturate(x)); }
double radius(double x, double y) { return std::sqrt(x * x + y * y); }

// How much of a texel is covered, whose centre lies this far inside an edge.
double coverage(double depth) { return saturate(depth / texel + 0.5); }

struct Shaded {
    double alpha;
    double light = 1;
};

Color to_color(Shaded shaded) {
    const auto byte = [](double x) { return static_cast<std::uint8_t>(saturate(x) * 255.999); };
    const std::uint8_t grey = byte(shaded.light);
    return {grey, grey, grey, byte(shaded.alpha)};
}

// `shape(x, y)` sees -1..1 on both axes of a cell, and gives an alpha or a Shaded.
template <class Shape>
void paint_cell(Image& image, std::uint32_t side, std::uint32_t column, std::uint32_t row,
                Shape shape) {
    const auto coordinate = [side](std::uint32_t i) { return (i + 0.5) * (2.0 / side) - 1; };
    for (std::uint32_t y = 0; y < side; ++y) {
        Color* line =
            &image.pixels[(std::size_t{row} * side + y) * image.width + std::size_t{column} * side];
        for (std::uint32_t x = 0; x < side; ++x)
            line[x] = to_color({shape(coordinate(x), coordinate(y))});
    }
}

Image blank(std::uint32_t width, std::uint32_t height) {
    return {width, height, std::vector<Color>(std::size_t{width} * height)};
}

template <class Shape>
Image paint(std::uint32_t side, Shape shape) {
    Image image = blank(side, side);
    paint_cell(image, side, 0, 0, shape);
    return image;
}

// The shape with this much taken off its half width and half height.
double solid(Sprite shape, double x, double y, double inset_x = 0, double inset_y = 0) {
    const double a = 1 - inset_x;
    const double b = 1 - inset_y;
    if (a <= 0 || b <= 0) return 0;
    if (shape == Sprite::Ellipse) return coverage((1 - radius(x / a, y / b)) * std::min(a, b));
    return coverage(a - std::fabs(x)) * coverage(b - std::fabs(y));
}

double glow(double x, double y) {
    const double rim = saturate(1 - (x * x + y * y));
    return rim * rim / (1 + 3 * (x * x + y * y));
}

// 0..1, fixed for each pair of whole numbers above zero.
double scatter(double i, double j) {
    auto code = static_cast<std::uint32_t>(i * 7919 + j * 104729);
    code = (code ^ code >> 13) * 0x5BD1E995;
    return ((code ^ code >> 15) * 0x27D4EB2F >> 8) / 16777216.0;
}

// A heap of domes, one in each unit cell: 1 on their tops, and about 0.5 in the creases.
double domes(double x, double y) {
    double nearest = 1;
    for (const double down : {-1, 0, 1}) {
        for (const double across : {-1, 0, 1}) {
            const double i = std::floor(x) + across;
            const double j = std::floor(y) + down;
            const double dx = i + scatter(i, j) - x;
            const double dy = j + scatter(i + 97, j) - y;
            nearest = std::min(nearest, dx * dx + dy * dy);
        }
    }
    return 1 - nearest;
}

double billows(double x, double y) {
    return 0.66 * domes(1.8 * x + 11.3, 1.8 * y + 7.6) +
           0.25 * domes(4.1 * y + 23.5, 4.1 * x + 31.2) +
           0.09 * domes(9.7 * x + 47.1, 9.7 * y + 59.4);
}

// A puff with a ragged edge. It is lit softly from above, so that a heap of them shows volume.
Shaded smoke(double x, double y) {
    const double depth = 1 - radius(x, y);
    const double height = billows(x, y);
    const double slope = height - billows(x, y - 0.09);
    return {.alpha = smooth(1.6 * depth + 0.9 * (height - 0.8)) * smooth(5 * depth) *
                     (0.55 + 0.45 * height),
            .light = 0.88 + 0.5 * slope + 0.3 * (height - 0.8) - 0.24 * y};
}

// A streak along x, with a hot head towards +x and a tail that thins and dims behind it.
double spark(double x, double y) {
    constexpr double head = 0.4;
    const double away = x > head ? (x - head) / (1 - head) : (head - x) / (1 + head);
    const double taper = saturate(1 - away * away);
    const double core = smooth(1 - std::fabs(y) / (0.42 * taper + 0.01));
    return 1.15 * taper * core + 0.3 * glow(away, y);
}

// Five points, one of them up.
double star(double x, double y) {
    constexpr double cos36 = 0.8090169944;
    constexpr double sin36 = 0.5877852523;
    // Mirroring folds the plane into the wedge between the top point and the notch to its right.
    x = std::fabs(x);
    y = -y;
    for (int fold = 0; fold < 2; ++fold) {
        const double beyond = std::max(x * cos36 - y * sin36, 0.0);
        x = std::fabs(x - 2 * beyond * cos36);
        y += 2 * beyond * sin36;
    }
    constexpr double notch_x = 0.42 * sin36;
    constexpr double drop = 1 - 0.42 * cos36;
    return coverage(((1 - y) * notch_x - x * drop) / radius(notch_x, drop));
}

// These two are for strips, and the same all along x.
double band(double /*x*/, double y) { return saturate((1 - std::fabs(y)) * 12); }
double beam(double /*x*/, double y) { return glow(0, y); }

double ring(double x, double y) { return smooth(1.5 - std::fabs(radius(x, y) - 0.86) / 0.09); }

}  // namespace

Image draw_sprite(Sprite sprite) {
    switch (sprite) {
        case Sprite::Glow: return paint(soft_side, glow);
        case Sprite::Smoke: {
            // It takes milliseconds, and the viewer compiles on every save.
            static const Image puff = paint(sharp_side, smoke);
            return puff;
        }
        case Sprite::Spark: return paint(soft_side, spark);
        case Sprite::Star: return paint(sharp_side, star);
        case Sprite::Ring: return paint(sharp_side, ring);
        case Sprite::Band: return paint(soft_side, band);
        case Sprite::Beam: return paint(soft_side, beam);
        default:
            return paint(sharp_side, [sprite](double x, double y) { return solid(sprite, x, y); });
    }
}

// As in WPF, the fill ends in the middle of the outline.
Image draw_sheet(const OutlineSheet& sheet) {
    const auto rows = static_cast<std::uint32_t>(sheet.thicknesses.size());
    const double aspect = std::isnormal(sheet.aspect) ? sheet.aspect : 1;
    Image image = blank(2 * sharp_side, rows * sharp_side);
    for (std::uint32_t row = 0; row < rows; ++row) {
        const double across = sheet.thicknesses[row] * std::min(1 / aspect, 1.0);
        const double down = sheet.thicknesses[row] * std::min(aspect, 1.0);
        paint_cell(image, sharp_side, 0, row,
                   [&](double x, double y) { return solid(sheet.shape, x, y, across, down); });
        paint_cell(image, sharp_side, 1, row, [&](double x, double y) {
            return solid(sheet.shape, x, y) - solid(sheet.shape, x, y, 2 * across, 2 * down);
        });
    }
    return image;
}

}  // namespace mote::compiler
