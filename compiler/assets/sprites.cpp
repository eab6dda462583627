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

// `alpha(x, y)` sees -1..1 on both axes of a cell.
template <class Alpha>
void paint_cell(Image& image, std::uint32_t side, std::uint32_t column, std::uint32_t row,
                Alpha alpha) {
    const auto coordinate = [side](std::uint32_t i) { return (i + 0.5) * (2.0 / side) - 1; };
    for (std::uint32_t y = 0; y < side; ++y) {
        Color* line =
            &image.pixels[(std::size_t{row} * side + y) * image.width + std::size_t{column} * side];
        for (std::uint32_t x = 0; x < side; ++x) {
            line[x] = {
                255, 255, 255,
                static_cast<std::uint8_t>(saturate(alpha(coordinate(x), coordinate(y))) * 255.999)};
        }
    }
}

Image blank(std::uint32_t width, std::uint32_t height) {
    return {width, height, std::vector<Color>(std::size_t{width} * height)};
}

template <class Alpha>
Image paint(std::uint32_t side, Alpha alpha) {
    Image image = blank(side, side);
    paint_cell(image, side, 0, 0, alpha);
    return image;
}

// The shape with this much taken off its half width and half height.
double solid(Sprite shape, double x, double y, double inset_x = 0, double inset_y = 0) {
    const double a = 1 - inset_x;
    const double b = 1 - inset_y;
    if (a <= 0 || b <= 0) return 0;
    if (shape == Sprite::Ellipse) return coverage((1 - radius(x / a, y / b)) * std::min(a, b));
    // A square that fills its image still gives up a little of its last texel, for a soft edge.
    return coverage(a - std::fabs(x) - texel / 4) * coverage(b - std::fabs(y) - texel / 4);
}

double glow(double x, double y) {
    const double rim = saturate(1 - (x * x + y * y));
    return rim * rim / (1 + 3 * (x * x + y * y));
}

// 0..1, with about one lump a unit.
double lumps(double x, double y) {
    const auto at = [](double i, double j) {
        auto code = static_cast<std::uint32_t>(i * 7919 + j * 104729);
        code = (code ^ code >> 13) * 0x5BD1E995;
        return ((code ^ code >> 15) * 0x27D4EB2F >> 8) / 16777216.0;
    };
    const double i = std::floor(x);
    const double j = std::floor(y);
    const auto row = [&](double k) { return at(i, k) + (at(i + 1, k) - at(i, k)) * smooth(x - i); };
    return row(j) + (row(j + 1) - row(j)) * smooth(y - j);
}

double smoke(double x, double y) {
    const double billow = 0.55 * lumps(2.1 * x + 11.3, 2.1 * y + 7.6) +
                          0.3 * lumps(4.3 * y + 23.5, 4.3 * x + 31.2) +
                          0.15 * lumps(8.7 * x + 47.1, 8.7 * y + 59.4);
    const double body = smooth((1 - radius(x, y)) * 1.25 + (billow - 0.6) * 0.9);
    return body * smooth((1 - radius(x, y)) * 4) * (0.55 + 0.6 * billow);
}

// A streak along x that tapers to both ends, so that it points along the velocity when aligned.
double spark(double x, double y) {
    const double taper = saturate(1 - x * x);
    const double across = saturate(1 - std::fabs(y) / (0.45 * taper + 0.01));
    return 1.2 * taper * across * across + 0.2 * glow(x, y);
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
        case Sprite::Smoke: return paint(soft_side, smoke);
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
