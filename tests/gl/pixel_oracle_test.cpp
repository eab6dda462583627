// Pixel programs through GLSL, against the same formulas on the machine.
#include <fmt/format.h>
#include <rapidcheck.h>

#include "tests/gl/screen.hpp"
#include "tests/support/random_expressions.hpp"

namespace mote::test {
namespace {

constexpr int oracle_side = 16;
constexpr double oracle_time = 0.75;

// For each pixel, the larger difference in levels. On the machine, a particle stands for each pixel
// and has a variable named uv.
std::vector<int> differences(Screen& screen, const std::string& color) {
    const Bitmap drawn = screen.show(
        compile(in_system(
            still_square(fmt::format("Size='16' Filter='Nearest' Pixel='{{Expr {}}}'", color)))),
        oracle_time);
    const Particles expected = emit(
        fmt::format(
            "<PointEmitter Burst='256' Color='{{Expr {}}}'><Variable Name='uv' "
            "Value='{{Expr (vec(index % 16, floor(index / 16)) + 0.5) / 16}}'/></PointEmitter>",
            color),
        oracle_time);
    std::vector<int> levels;
    for (std::size_t i = 0; i < drawn.pixels.size(); ++i) {
        const Color a = drawn.pixels[i];
        const Color b = expected.at(i).color;
        levels.push_back(std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}));
    }
    return levels;
}

}  // namespace

TEST_CASE("GLSL gives Mote's results where its own are undefined") {
    Screen screen(oracle_side, {Storage::Bytes, GENERATE(false, true)});
    for (const char* color :
         {"rgb(0.5 + log(uv.x * 2 - 0.5) / 9, acos(uv.y * 3 - 1.5) / 4, round(uv.x * 3) / 4 + "
          "tan(uv.y) / 9)",
          "rgb(smoothstep(0.8, 0.2, uv.x), 0.5 + uv.y / floor(uv.x * 1.5), 0.5 + sqrt(uv.x - 0.5))",
          "rgb(0.5 + pow(uv.x - 0.5, floor(uv.y * 4)), pow(floor(uv.x * 2), floor(uv.y * 3) - 1), "
          "0.5 + pow(uv.x - 0.5, uv.y))",
          "rgb(0.5 + atan2(floor(uv.y * 3) - 1, floor(uv.x * 3) - 1) / 7, 0.5 + uv.x % (floor(uv.y "
          "* 3) / 3 - 1 / 3), exp(-400 * uv.x))",
          "rgb(0.5 + noise(uv.x * 9 - 4) / 2, 0.5 + noise(uv.x * 3, uv.y * 3 + 2000) / 2, 0.5 + "
          "noise(uv.x, uv.y, time) / 2)",
          "mix(hsv(uv.x, uv.y, 1), Navy, uv.y * t)",
          "{Curve White, Orange 30%, Black, Over=uv.x, Ease=BounceOut}"}) {
        CAPTURE(color);
        CHECK(std::ranges::max(differences(screen, color)) <= 2);
    }
}

TEST_CASE("Random pixel programs give the same colours on the machine and through GLSL", "[slow]") {
    using formulas::Inputs;
    const std::vector<formulas::Name> names{
        {"uv.x", [](const Inputs& in) { return in.u; }},
        {"uv.y", [](const Inputs& in) { return in.v; }},
        {"(uv.x * 4 - 2.1)", [](const Inputs& in) { return in.u * 4 - 2.1; }},
        {"age", [](const Inputs& in) { return in.age; }}};
    Screen screen(oracle_side, {Storage::Bytes});
    std::size_t compared = 0;
    std::size_t seen = 0;
    setenv("RC_PARAMS", "seed=1 max_success=60 noshrink=1", 0);
    const bool holds = rc::check([&] {
        const formulas::Expression a = formulas::random_number(names, 3);
        const formulas::Expression b = formulas::random_number(names, 3);
        const std::string color = fmt::format(
            "rgb(0.5 + {0} / 4, 0.5 + sin({0}) / 2, 0.5 + sin({1}) / 2)", a.text, b.text);
        RC_LOG() << color << '\n';
        const std::vector<int> levels = differences(screen, color);
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const std::div_t at = std::div(static_cast<int>(i), oracle_side);
            const Inputs inputs{.age = oracle_time,
                                .u = (at.rem + 0.5) / oracle_side,
                                .v = (at.quot + 0.5) / oracle_side};
            ++seen;
            if (!(a.evaluate(inputs).error + b.evaluate(inputs).error < 1e-3))
                continue;  // near a jump
            ++compared;
            RC_ASSERT(levels[i] <= 2);
        }
    });
    CHECK(holds);
    CHECK(compared > seen / 2);
}

}  // namespace mote::test
