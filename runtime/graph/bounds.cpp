#include "runtime/graph/bounds.hpp"

#include <algorithm>

namespace mote::graph {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Bounds not_negative{0, infinity};
constexpr Bounds unit{0, 1};

Bounds negated(Bounds a) { return {-a.high, -a.low}; }

Bounds sum(Bounds a, Bounds b) { return {a.low + b.low, a.high + b.high}; }

Bounds product(Bounds a, Bounds b) {
    const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    const auto [low, high] = std::minmax(
        {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {low, high};
}

Bounds quotient(Bounds a, Bounds b) {
    if (b.low > 0 || b.high < 0) return product(a, {1 / b.high, 1 / b.low});
    return product(a, b.low == 0 ? not_negative : Bounds{});
}

Bounds blend(Bounds a, Bounds b, Bounds share) {
    if (share.low >= 0 && share.high <= 1) return hull(a, b);
    return sum(a, product(sum(b, negated(a)), share));
}

// Rounded to a float, which hides that libraries differ in a double's last bit.
double decayed(double x) { return static_cast<float>(-std::expm1(-std::min(x, 100.0))); }

Bounds unchecked_bounds(Op op, Bounds a, Bounds b, Bounds c, Bounds entries) {
    switch (op) {
        case Op::Add: return sum(a, b);
        case Op::Subtract: return sum(a, negated(b));
        case Op::Multiply: return product(a, b);
        case Op::Divide: return quotient(a, b);
        case Op::Modulo:
        case Op::Remainder: return hull(b, {0, 0});
        case Op::Min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
        case Op::Max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
        case Op::Abs: return {std::max({a.low, -a.high, 0.0}), std::max(-a.low, a.high)};
        case Op::Floor:  // Here a stray last bit would become a whole number.
            return {std::floor(a.low - std::fabs(a.low) * 1e-6),
                    std::floor(a.high + std::fabs(a.high) * 1e-6)};
        case Op::Sqrt: return {std::sqrt(std::max(a.low, 0.0)), std::sqrt(std::max(a.high, 0.0))};
        case Op::Select: return a.is(0) ? c : a.low > 0 ? b : hull(b, c);
        case Op::Narrow:
        case Op::Widen:
        case Op::AtBirth: return a;
        case Op::Mix: return blend(a, b, c);
        case Op::Texel:
        case Op::Less:
        case Op::Equal:
        case Op::Ramp:
        case Op::Unit:
        case Op::ToLinear:
        case Op::ToSrgb: return unit;
        case Op::Sine:
        case Op::Noise: return {-1, 1};
        case Op::Atan2: return {-3.1416, 3.1416};
        case Op::Exp: return a.high <= 0 ? unit : not_negative;
        case Op::Decay: return a.low >= 0 ? Bounds{decayed(a.low), decayed(a.high)} : Bounds{};
        case Op::DecayTail:
            return a.low >= 0 ? Bounds{0, std::min(a.high, a.high * a.high / 2)} : Bounds{};
        case Op::Pow: return a.low < 0 ? Bounds{} : a.high <= 1 && b.low >= 0 ? unit : not_negative;
        case Op::Count:
        case Op::Search: return not_negative;
        case Op::Fetch:
        case Op::Sample: return entries;
        default: return {};
    }
}

}  // namespace

Bounds bounds_of(Input input) {
    switch (input) {
        case Input::Tint:
        case Input::Progress:
        case Input::Along: return unit;
        case Input::Ago:
        case Input::Generation:
        case Input::Time:
        case Input::CycleTime:
        case Input::Index:
        case Input::Count:
        case Input::Elapsed:
        case Input::ExactElapsed:
        case Input::Lifetime:
        case Input::StepElapsed:
        case Input::StepLength: return not_negative;
        default: return {};
    }
}

Bounds bounds_of(const Table& table) {
    const auto [low, high] =
        std::ranges::minmax(table, {}, [](Word entry) { return std::bit_cast<float>(entry); });
    return {std::bit_cast<float>(low), std::bit_cast<float>(high)};
}

Bounds bounds_of(Op op, std::span<const Bounds> operands, Bounds entries) {
    const auto operand = [operands](std::size_t i) {
        return i < operands.size() ? operands[i] : Bounds{};
    };
    const Bounds result = unchecked_bounds(op, operand(0), operand(1), operand(2), entries);
    return result.low <= result.high ? result : Bounds{};  // not so for NaN
}

}  // namespace mote::graph
