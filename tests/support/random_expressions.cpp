#include "tests/support/random_expressions.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include <numbers>

#include "tests/support/catch.hpp"

namespace mote::test::formulas {
namespace {

struct VectorExpression {
    std::string text;
    Expression x, y;
};

constexpr double rounding = 1e-6;

using Formula = std::function<double(double, double, double)>;

// The error is what the operands' errors can do, found at the corners and the middles of their box.
Expression combine(std::string text, const Formula& formula, const Expression& a,
                   const Expression& b, const Expression& c) {
    return {std::move(text), [=](const Inputs& inputs) {
                const std::array v{a.evaluate(inputs), b.evaluate(inputs), c.evaluate(inputs)};
                const double exact = formula(v[0].exact, v[1].exact, v[2].exact);
                double error = 0;
                double size = std::fabs(exact);
                for (int corner = 0; corner < 27; ++corner) {
                    const std::array way{corner % 3 - 1, corner / 3 % 3 - 1, corner / 9 - 1};
                    const auto moved_to = [&](std::size_t i) {
                        return v[i].exact + v[i].error * way[i];
                    };
                    const double moved = formula(moved_to(0), moved_to(1), moved_to(2));
                    error = std::max(error, std::fabs(moved - exact));
                }
                for (const Estimate& operand : v) size = std::max(size, std::fabs(operand.exact));
                const bool is_sound = error < 0.01 && size < 1e4 &&
                                      std::isfinite(v[0].error + v[1].error + v[2].error + exact);
                return Estimate{exact, is_sound ? error + rounding * (size + 1) : INFINITY};
            }};
}

double quotient(double a, double b) { return b == 0 ? 0 : a / b; }

double power(double a, double b) {
    const double result = std::pow(a, b);
    return std::isfinite(result) || a > 0 ? result : 0;
}

double smoothstep(double a, double b, double x) {
    const double s = a == b ? (x < a ? 0 : 1) : std::clamp((x - a) / (b - a), 0.0, 1.0);
    return s * s * (3 - 2 * s);
}

struct Rule {
    const char* pattern;
    Formula formula;
};

// clang-format off
#define MOTE_RULE(pattern, result) \
    Rule{pattern, []([[maybe_unused]] double a, [[maybe_unused]] double b, [[maybe_unused]] double c) -> double { return result; }}

// These apply to vectors too, axis by axis.
const std::vector<Rule>& arithmetic() {
    static const std::vector<Rule> rules{
        MOTE_RULE("({0} + {1})", a + b), MOTE_RULE("({0} - {1})", a - b),
        MOTE_RULE("({0} * {1})", a * b), MOTE_RULE("({0} / {1})", quotient(a, b)),
        MOTE_RULE("({0} % {1})", b == 0 ? 0 : a - b * std::floor(a / b)),
        MOTE_RULE("({0} + {1} * {2})", a + b * c), MOTE_RULE("(-{0})", -a),
        MOTE_RULE("abs({0})", std::fabs(a)), MOTE_RULE("min({0}, {1})", std::min(a, b)),
        MOTE_RULE("max({0}, {1})", std::max(a, b)),
        MOTE_RULE("clamp({0}, {1}, {2})", std::min(std::max(a, b), c)),
        MOTE_RULE("mix({0}, {1}, {2})", a + (b - a) * c), MOTE_RULE("step({0}, {1})", b < a ? 0 : 1),
        MOTE_RULE("smoothstep({0}, {1}, {2})", smoothstep(a, b, c)),
        MOTE_RULE("floor({0})", std::floor(a)), MOTE_RULE("fract({0})", a - std::floor(a)),
        MOTE_RULE("sign({0})", (a > 0) - (a < 0)), MOTE_RULE("sqrt({0})", std::sqrt(std::max(a, 0.0))),
        MOTE_RULE("pow(abs({0}), {1})", power(std::fabs(a), b)), MOTE_RULE("pow({0}, 3)", a * a * a),
        MOTE_RULE("exp({0})", std::exp(a)), MOTE_RULE("sin({0})", std::sin(a)),
        MOTE_RULE("cos({0})", std::cos(a)), MOTE_RULE("atan2({0}, {1})", std::atan2(a + 0.0, b + 0.0)),
        MOTE_RULE("radians({0})", a * std::numbers::pi / 180),
    };
    return rules;
}

const std::vector<Rule>& on_numbers() {
    static const std::vector<Rule> rules{
        MOTE_RULE("({0} lt {1} ? {2} : 1)", a < b ? c : 1),
        MOTE_RULE("({0} ge {1} and not ({2} gt 0) ? 2 : {0})", a >= b && c <= 0 ? 2 : a),
        MOTE_RULE("({0} le 0 or {1} gt {2} ? {1} : {2})", a <= 0 || b > c ? b : c),
        MOTE_RULE("length(vec({0}, {1}))", std::hypot(a, b)),
        MOTE_RULE("normalize(vec({0}, {1})).y", quotient(b, std::hypot(a, b))),
        MOTE_RULE("cross(vec({0}, {1}), perp(vec({2}, 1)))", a * c + b),
        MOTE_RULE("rgb({0}, {1}, {2}).g", b),
        MOTE_RULE("{{Curve {{Expr {0}}}, {{Expr {1}}}, Over={2}}}", a + (b - a) * std::clamp(c, 0.0, 1.0)),
    };
    return rules;
}
// clang-format on

int pick(int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); }

const Rule& pick(const std::vector<Rule>& rules) {
    return rules[static_cast<std::size_t>(pick(static_cast<int>(rules.size())))];
}

Expression leaf(std::span<const Name> names) {
    if (const int choice = pick(static_cast<int>(names.size()) + 2); choice < std::ssize(names)) {
        const Name name = names[static_cast<std::size_t>(choice)];
        return {name.text, [name](const Inputs& in) {
                    return Estimate{name.value(in), rounding * std::fabs(name.value(in))};
                }};
    }
    const double number = pick(3) == 0 ? pick(2) : (pick(33) - 16) / 4.0;
    return {fmt::format("({})", number), [number](const Inputs& /*in*/) {
                return Estimate{number, 0};
            }};
}

VectorExpression vector(std::span<const Name> names, int depth) {
    if (depth <= 0 || pick(2) == 0) {
        const Expression x = random_number(names, depth - 1);
        const Expression y = random_number(names, depth - 1);
        return {"vec(" + x.text + ", " + y.text + ")", x, y};
    }
    // The middle operand is a number, which spreads over the others' axes.
    const Rule& rule = pick(arithmetic());
    const VectorExpression a = vector(names, depth - 1);
    const Expression b = random_number(names, depth - 1);
    const VectorExpression c = vector(names, 0);
    return {fmt::format(fmt::runtime(rule.pattern), a.text, b.text, c.text),
            combine({}, rule.formula, a.x, b, c.x), combine({}, rule.formula, a.y, b, c.y)};
}

}  // namespace

Expression random_number(std::span<const Name> names, int depth) {
    const int kind = depth <= 0 ? 0 : pick(10);
    if (kind == 0) return leaf(names);
    if (kind == 1) {
        const VectorExpression v = vector(names, depth - 1);
        return pick(2) == 0 ? Expression{v.text + ".x", v.x.evaluate}
                            : Expression{v.text + ".y", v.y.evaluate};
    }
    const Rule& rule = pick(kind < 4 ? on_numbers() : arithmetic());
    const Expression unused{"", [](const Inputs& /*in*/) { return Estimate{0, 0}; }};
    const Expression a = random_number(names, depth - 1);
    const Expression b = contains(rule.pattern, "{1}") ? random_number(names, depth - 1) : unused;
    const Expression c = contains(rule.pattern, "{2}") ? random_number(names, depth - 1) : unused;
    return combine(fmt::format(fmt::runtime(rule.pattern), a.text, b.text, c.text), rule.formula, a,
                   b, c);
}

}  // namespace mote::test::formulas
