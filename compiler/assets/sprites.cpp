#include "compiler/assets/sprites.hpp"

#include "compiler/assets/sprite_shapes.hpp"

namespace mote::compiler {
namespace {

using lang::Sprite;
using painting::coverage;
using painting::Shaded;
using painting::sharp_side;

constexpr std::uint32_t soft_side = 64;
constexpr std::uint32_t frame_side = 96;

Color to_color(Shaded shaded) {
    const auto byte = [](double x) {
        return static_cast<std::uint8_t>(painting::saturate(x) * 255.999);
    };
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

// Its last texels equal its first, since filtering does not reach round an edge.
template <class Shape>
Image paint_tile(std::uint32_t side, Shape shape) {
    const double stretch = side / (side - 1.0);
    return paint(side, [&](double x, double y) { return shape(x * stretch, y * stretch); });
}

Image paint_flipbook(Shaded (*shape)(double, double, double)) {
    constexpr std::uint32_t grid = flipbook_side;
    Image image = blank(grid * frame_side, grid * frame_side);
    for (std::uint32_t i = 0; i < grid * grid; ++i)
        paint_cell(image, frame_side, i % grid, i / grid,
                   [&](double x, double y) { return shape(x, y, 1.0 * i / (grid * grid)); });
    return image;
}

// Opaque, with every grey as common as any other.
Image paint_noise() {
    std::vector<double> values;
    paint_tile(sharp_side, [&values](double x, double y) {
        return values.emplace_back(painting::blotches(x, y));
    });
    std::ranges::sort(values);
    return paint_tile(sharp_side, [&values](double x, double y) {
        const auto rank =
            std::ranges::lower_bound(values, painting::blotches(x, y)) - values.begin();
        return Shaded{1, static_cast<double>(rank) / static_cast<double>(values.size())};
    });
}

// The shape with this much taken off its half width and half height.
double solid(Sprite shape, double x, double y, double inset_x = 0, double inset_y = 0) {
    const double a = 1 - inset_x;
    const double b = 1 - inset_y;
    if (a <= 0 || b <= 0) return 0;
    if (shape == Sprite::Ellipse)
        return coverage((1 - painting::radius(x / a, y / b)) * std::min(a, b));
    return coverage(a - std::fabs(x)) * coverage(b - std::fabs(y));
}

// For those that take milliseconds, since the viewer compiles on every save.
template <class Draw>
Image drawn_once(Draw draw) {
    static const Image image = draw();
    return image;
}

}  // namespace

Image draw_sprite(Sprite sprite) {
    switch (sprite) {
        case Sprite::Ellipse:
        case Sprite::Square:
            return paint(sharp_side, [sprite](double x, double y) { return solid(sprite, x, y); });
        case Sprite::Glow: return paint(soft_side, painting::glow);
        case Sprite::Spark: return paint(soft_side, painting::spark);
        case Sprite::Band: return paint(soft_side, painting::band);
        case Sprite::Beam: return paint(soft_side, painting::beam);
        case Sprite::Star: return paint(sharp_side, painting::star);
        case Sprite::Ring: return paint(sharp_side, painting::ring);
        case Sprite::Shard: return paint(sharp_side, painting::shard);
        case Sprite::Drop: return paint(sharp_side, painting::drop);
        case Sprite::Hit: return paint(sharp_side, painting::hit);
        case Sprite::Bolt: return paint(sharp_side, painting::bolt);
        case Sprite::Scorch: return paint(sharp_side, painting::scorch);
        case Sprite::Flare: return paint(sharp_side, painting::flare);
        case Sprite::Splat: return paint(sharp_side, painting::splat);
        case Sprite::Bubble: return paint(sharp_side, painting::bubble);
        case Sprite::Blob: return paint(sharp_side, painting::blob);
        case Sprite::Snowflake: return paint(sharp_side, painting::snowflake);
        case Sprite::Heart: return paint(sharp_side, painting::heart);
        case Sprite::Slash: return paint(2 * sharp_side, painting::slash);
        case Sprite::Shock: return paint(2 * sharp_side, painting::shock);
        case Sprite::Streaks: return paint_tile(sharp_side, painting::streaks);
        case Sprite::Hexagons: return paint_tile(2 * sharp_side, painting::hexagons);
        case Sprite::Smoke: return drawn_once([] { return paint(sharp_side, painting::smoke); });
        case Sprite::Flame: return drawn_once([] { return paint_flipbook(painting::flame); });
        case Sprite::Puff: return drawn_once([] { return paint_flipbook(painting::puff); });
        case Sprite::Noise: return drawn_once([] { return paint_noise(); });
        case Sprite::None: break;
    }
    return blank(1, 1);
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
