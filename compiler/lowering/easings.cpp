#include "compiler/lowering/terms.hpp"

#include <cmath>

namespace mote::compiler {
namespace {

using EaseShape = lang::Easing::Shape;

// A cubic Bezier's coordinate, from 0 through two control values to 1.
double bezier(double first, double second, double u) {
    return 3 * (1 - u) * u * ((1 - u) * first + u * second) + u * u * u;
}

// Solved ahead of time, since x(u) has no convenient inverse.
Scalar spline(Scalar t, const std::array<double, 4>& control) {
    constexpr int intervals = 1024;
    std::vector<double> heights{0};
    for (int i = 1; i < intervals; ++i) {
        double u = 0.5;
        for (int bit = 2; bit < 26; ++bit) {
            const double step = 1.0 / (1 << bit);
            u += bezier(control[0], control[2], u) * intervals < i ? step : -step;
        }
        heights.push_back(bezier(control[1], control[3], u));
    }
    heights.push_back(1);
    return read_table(graph::Op::Sample, t, heights);
}

// (e^(k t) - 1) / (e^k - 1)
Scalar exponential(Scalar t, double k) {
    if (std::fabs(k) < 1e-6) return t;
    return apply(graph::Op::Decay, {t * -k}) / apply(graph::Op::Decay, {constant(t.arena(), -k)});
}

// Parabolas, each `bounciness` times as long and as high as the last. The final one is cut at its
// top.
Scalar bounce(Scalar t, int bounces, double bounciness) {
    std::vector<double> lengths{1};
    double total = 0.5;
    for (int i = 0; i < bounces; ++i) {
        total += lengths.back() * (1 + bounciness) / 2;
        lengths.push_back(lengths.back() * bounciness);
    }
    Scalar height = constant(t.arena(), 0);
    double start = 0;
    for (const double length : lengths) {
        const Scalar along = (t - start / total) * (total / length);
        height = max(height, along * (1 - along) * (4 * length / lengths.back()));
        start += length;
    }
    return height;
}

Scalar ease_in(Scalar t, const lang::Easing& easing) {
    const auto [first, second, third, fourth] = easing.numbers;
    switch (easing.shape) {
        case EaseShape::Spline: return spline(t, easing.numbers);
        case EaseShape::Power: return pow(t, first);
        case EaseShape::Sine: return 1 - cosine_of_turns(t / 4);
        case EaseShape::Circle: return 1 - sqrt(1 - t * t);
        case EaseShape::Exponential: return exponential(t, first);
        case EaseShape::Back: return t * t * t - t * first * sine_of_turns(t / 2);
        case EaseShape::Elastic: return exponential(t, second) * sine_of_turns(t * (first + 0.25));
        case EaseShape::Bounce:
            return bounce(t, static_cast<int>(first), second > 1 ? second : 1.001);
        default: return t;
    }
}

Scalar ease_by_mode(Scalar t, const lang::Easing& easing) {
    if (easing.mode == lang::EasingMode::EaseIn) return ease_in(t, easing);
    if (easing.mode == lang::EasingMode::EaseOut) return 1 - ease_in(1 - t, easing);
    const Scalar half = ease_in(clamp(2 * min(t, 1 - t), 0, 1), easing) / 2;
    return select(less(t, 0.5), half, 1 - half);
}

}  // namespace

Scalar ease(Scalar share, const lang::Easing& easing) {
    const Scalar eased = ease_by_mode(share, easing);
    // A curve's other segments rely on the ends, which these two miss: by rounding, and as 0^0.
    const bool is_loose = easing.shape == EaseShape::Bounce ||
                          (easing.shape == EaseShape::Power && easing.numbers[0] == 0);
    return is_loose ? select(share * (1 - share), eased, share) : eased;
}

}  // namespace mote::compiler
