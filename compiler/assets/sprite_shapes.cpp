#include "compiler/assets/sprite_shapes.hpp"

#include <array>
#include <numbers>

namespace mote::compiler::painting {
namespace {

struct Point {
    double x, y;
};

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

// Above 0 to the right of the line, as seen on the screen from a to b.
double beside(Point a, Point b, double x, double y) {
    return ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / radius(b.x - a.x, b.y - a.y);
}

double from_segment(Point a, Point b, double x, double y) {
    const Point way{b.x - a.x, b.y - a.y};
    const double share =
        saturate(((x - a.x) * way.x + (y - a.y) * way.y) / (way.x * way.x + way.y * way.y));
    return radius(x - a.x - way.x * share, y - a.y - way.y * share);
}

// The same all along each ray from the centre.
double rays(double x, double y, double fineness) {
    const double scale = fineness / (radius(x, y) + 1e-9);
    return noise(x * scale + 20, y * scale + 20);
}

}  // namespace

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

double band(double /*x*/, double y) { return saturate((1 - std::fabs(y)) * 12); }
double beam(double /*x*/, double y) { return glow(0, y); }

double ring(double x, double y) { return smooth(1.5 - std::fabs(radius(x, y) - 0.86) / 0.09); }

// A splinter that points to +x, with three facets.
Shaded shard(double x, double y) {
    constexpr std::array<Point, 5> corners{
        {{0.97, -0.04}, {-0.1, 0.46}, {-0.95, 0.14}, {-0.72, -0.3}, {-0.25, -0.5}}};
    double depth = 1;
    for (std::size_t i = 0; i < corners.size(); ++i)
        depth = std::min(depth, beside(corners[i], corners[(i + 1) % corners.size()], x, y));
    constexpr Point peak{-0.3, -0.02};
    const double top = lerp(0.82, 1, coverage(beside(peak, corners[4], x, y)));
    const double below =
        coverage(x > peak.x ? beside(peak, corners[0], x, y) : beside(corners[2], peak, x, y));
    return {coverage(depth), lerp(top, 0.6, below)};
}

// It falls towards +x.
Shaded drop(double x, double y) {
    constexpr double head = 0.45;
    constexpr double size = 0.5;
    const double along = saturate((x + 0.97) / (head + 0.97));
    const double depth = x > head ? size - radius(x - head, y)
                                  : std::min(size * smooth(along) - std::fabs(y), x + 0.97);
    return {coverage(depth), 0.8 - 0.2 * y + 0.4 * glow((x - 0.55) / 0.3, (y + 0.2) / 0.2)};
}

// A crescent whose sharp edge leads towards +x.
double slash(double x, double y) {
    const double inside = 0.96 - radius(x, y);
    const double width = 0.55 * smooth((x + 0.3) / 1.3) + 1e-6;
    const double grain = 0.65 + 0.7 * noise(inside * 26, y + 3);
    return coverage(inside) * smooth((1 - inside / width) * grain) * smooth((x + 0.3) * 2.5);
}

// Spikes of uneven length about a solid core.
double hit(double x, double y) {
    constexpr std::array<Point, 9> tips{{{0.95, 0.2},
                                         {0.4, 0.45},
                                         {0.1, 0.97},
                                         {-0.38, 0.5},
                                         {-0.93, 0.3},
                                         {-0.55, -0.25},
                                         {-0.45, -0.85},
                                         {0.12, -0.6},
                                         {0.68, -0.66}}};
    double depth = -1;
    for (const Point tip : tips) {
        const double length = radius(tip.x, tip.y);
        const double along = (x * tip.x + y * tip.y) / (length * length);
        if (along > 0)
            depth = std::max(depth, 0.15 * (1 - along) - std::fabs(beside({0, 0}, tip, x, y)));
    }
    return std::max(coverage(depth), 0.6 * glow(x / 0.7, y / 0.7));
}

double scorch(double x, double y) {
    const double reach = 0.55 + 0.3 * rays(x, y, 3) + 0.15 * rays(x, y, 9);
    return smooth(1.7 * (1 - radius(x, y) / reach) + 0.7 * (clouds(5 * x, 5 * y) - 0.6)) *
           smooth(8 * (1 - radius(x, y)));
}

// A glint with four long rays and four short ones.
double flare(double x, double y) {
    const auto cross = [](double a, double b) {
        const double left = saturate(1 - std::max(std::fabs(a), std::fabs(b)));
        return left *
               smooth(1 - std::min(std::fabs(a), std::fabs(b)) / (0.13 * left * left + 0.025));
    };
    return 1.1 * cross(x, y) + 0.45 * cross(1.5 * (x + y), 1.5 * (x - y)) +
           0.7 * glow(x / 0.5, y / 0.5);
}

// A ring with a sharp front and a long wake within.
double shock(double x, double y) {
    const double behind = 0.98 - radius(x, y);
    const double wake = saturate(1 - (behind - 0.05) / (0.3 + 0.2 * rays(x, y, 6)));
    return smooth(behind / 0.05) * wake * wake * wake;
}

Shaded splat(double x, double y) {
    const double lobe = rays(x, y, 2.6);
    double depth = 0.36 + 0.42 * lobe * lobe - radius(x, y);
    for (const Point spot : std::array<Point, 5>{
             {{0.74, -0.38}, {-0.6, -0.6}, {-0.8, 0.3}, {0.25, 0.85}, {0.62, 0.5}}})
        depth = std::max(depth, 0.08 + 0.04 * spot.x - radius(x - spot.x, y - spot.y));
    return {coverage(depth), 0.8 + 1.2 * depth};
}

double bubble(double x, double y) {
    const double squared = x * x + y * y;
    const double shine = 1.4 * glow((x + 0.4) / 0.3, (y + 0.45) / 0.24) +
                         0.35 * glow((x - 0.42) / 0.3, (y - 0.5) / 0.2);
    return coverage(0.98 - radius(x, y)) *
           saturate(0.08 + 0.9 * squared * squared * squared * squared + shine);
}

double blob(double x, double y) {
    const double within = saturate(1 - x * x - y * y);
    return within * within * within;
}

double snowflake(double x, double y) {
    // Mirroring folds the plane into the wedge to the right of the upper arm.
    constexpr double cos30 = std::numbers::sqrt3 / 2;
    x = std::fabs(x);
    y = std::fabs(y);
    const double beyond = std::max(x * cos30 - y / 2, 0.0);
    x = std::fabs(x - 2 * beyond * cos30);
    y += beyond;
    return coverage(0.05 - std::min({from_segment({0, 0}, {0, 0.92}, x, y),
                                     from_segment({0, 0.36}, {0.2, 0.52}, x, y),
                                     from_segment({0, 0.64}, {0.17, 0.8}, x, y),
                                     from_segment({0, 0.2}, {0.1, 0.17}, x, y)}));
}

Shaded heart(double x, double y) {
    const double side = std::fabs(x);
    const double lobe = 0.52 - radius(side - 0.44, y + 0.36);
    const double tip = std::min(beside({0.83, -0.02}, {0, 0.92}, side, y),
                                beside({0, -0.5}, {0.83, -0.02}, side, y));
    return {coverage(std::max(lobe, tip)),
            0.86 - 0.12 * y + 0.3 * glow((x + 0.5) / 0.35, (y + 0.5) / 0.3)};
}

// Lightning, which begins and ends on the middle line.
double bolt(double x, double y) {
    constexpr std::array<Point, 10> path{{{-1, 0},
                                          {-0.8, -0.3},
                                          {-0.62, 0.12},
                                          {-0.4, -0.08},
                                          {-0.2, 0.42},
                                          {0.05, -0.2},
                                          {0.25, 0.02},
                                          {0.48, -0.42},
                                          {0.76, 0.34},
                                          {1, 0}}};
    double nearest = 1;
    for (std::size_t i = 1; i < path.size(); ++i)
        nearest = std::min(nearest, from_segment(path[i - 1], path[i], x, y));
    return smooth(1.4 - nearest / 0.05) + 0.45 * glow(nearest / 0.5, 0);
}

double blotches(double x, double y) {
    return 0.7 * clouds(2.5 * x + 2.5, 2.5 * y + 2.5, 5, 5) +
           0.3 * clouds(3.5 * (x + y) + 7, 3.5 * (y - x) + 7, 7, 7);
}

double streaks(double x, double y) { return smooth(2.6 * clouds(x + 1, 6 * y + 6, 2, 12) - 0.8); }

// Seven across and eight down, which are regular to within a hundredth.
double hexagons(double x, double y) {
    const auto from_edge = [](double across, double down) {
        const double a = std::fabs(across - std::floor(across) - 0.5);
        const double b = std::fabs(down - std::floor(down) - 0.5) * std::numbers::sqrt3;
        return 0.5 - std::max(a, (a + b * std::numbers::sqrt3) / 2);
    };
    const double depth = std::max(from_edge(3.5 * x, 2 * y), from_edge(3.5 * x + 0.5, 2 * y + 0.5));
    return smooth(1.5 - depth / 0.035) + 0.3 * smooth(1 - depth / 0.3);
}

// It burns upwards, and is brightest where it is hottest.
Shaded flame(double x, double y, double phase) {
    const double height = (1 - y) / 2;
    const double rise = 1.1 * y + 3 * phase;
    const double swayed = x + 1.1 * height * (noise(1.3 * x + 5, rise, 64, 3) - 0.5);
    const double body =
        1 - radius(swayed / (0.74 - 0.42 * height), (y - 0.45) / (y > 0.45 ? 0.52 : 1.35));
    const double heat = body + 1.5 * height * (clouds(2.6 * swayed + 9, rise, 64, 3) - 0.52);
    return {smooth(3.2 * heat) * smooth(6 * (1 - std::max(std::fabs(x), -y))), 0.5 + 0.75 * heat};
}

// Smoke that billows, thins and tears.
Shaded puff(double x, double y, double phase) {
    const double grown = 1.25 - 0.45 * phase;
    const auto height_at = [&](double down) {
        return billows(grown * x + 0.15 * phase, grown * down + 0.5 * phase + 3);
    };
    const double depth = 1 - radius(x, y);
    const double height = height_at(y);
    const double thickness = 2.6 * std::min(depth, 0.55 - 0.3 * phase) +
                             (2 + 2 * phase) * (height - 0.8) - 0.55 * phase * phase;
    return {smooth(thickness) * smooth(7 * depth),
            0.88 + 0.7 * (height - height_at(y - 0.09)) + 0.4 * (height - 0.8) - 0.22 * y};
}

}  // namespace mote::compiler::painting
