// Literals, ranges, choices, curves and key frames. WPF's figures come from its formulas.
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

Color color_at(const std::string& value, double t, const std::string& attributes = {}) {
    return emit_one("Color=\"" + value + "\" " + attributes, t).color;
}

float rotation_at(const std::string& value, double t) {
    return emit_one("Rotation=\"" + value + '"', t).rotation;
}

float keyed_at(const std::string& keys, double seconds, const std::string& attributes = {}) {
    return emit_one(attributes, seconds,
                    "<PointEmitter.RotationKeyFrames>" + keys + "</PointEmitter.RotationKeyFrames>")
        .rotation;
}

std::string key(const std::string& value, const std::string& time,
                const std::string& kind = "Linear") {
    return '<' + kind + "DoubleKeyFrame Value='" + value + "' KeyTime='" + time + "'/>";
}

Particles many(const std::string& attributes, double seconds = 0) {
    return emit("<PointEmitter Burst='20000' " + attributes + "/>", seconds);
}

}  // namespace

TEST_CASE("Colours are written as in WPF") {
    CHECK(color_at("#F80", 0) == Color{255, 136, 0, 255});
    CHECK(color_at("#8f80", 0) == Color{255, 136, 0, 136});
    CHECK(color_at("#102030", 0) == Color{16, 32, 48, 255});
    CHECK(color_at(" #80FF8800 ", 0) == Color{255, 136, 0, 128});
    CHECK(color_at("sc#0.2, 1 0.5 0", 0) == Color{255, 188, 0, 51});
    CHECK(color_at("darkslategrey", 0) == Color{47, 79, 79, 255});
    CHECK(color_at("Transparent", 0) == Color{255, 255, 255, 0});
    CHECK(emit_one("Colour='#80FF0000' Opacity='0.5'").color.a == 64);
}

TEST_CASE("Numbers and vectors may be written in several ways") {
    CHECK(emit_one("Position=' +3 , -.5e1 '").position == glm::vec3(3, -5, 0));
    CHECK(emit_one("Position='3 4' PositionOffset='10'").position == glm::vec3(13, 14, 0));
    CHECK(emit_one("Y='2'", 0, "<PointEmitter.X>7</PointEmitter.X>").position ==
          glm::vec3(7, 2, 0));
    CHECK(emit_one("", 0,
                   "<PointEmitter.Position><Point X='1' Y='{Expr 1 + 1}'/></PointEmitter.Position>")
              .position == glm::vec3(1, 2, 0));
    CHECK(emit_one("", 0, "<PointEmitter.Color><Color R='1' G='2' B='3'/></PointEmitter.Color>")
              .color == Color{1, 2, 3, 255});
    CHECK(emit_one("LifeSpan='1:02:03.5'").life == 3723.5);
}

TEST_CASE("Colours blend in linear light unless told otherwise") {
    const auto [from, to, t, expected] = GENERATE(table<std::string, std::string, double, Color>({
        {"Yellow", "Orange", 0.25, {255, 237, 0, 255}},
        {"Yellow", "Orange", 0.5, {255, 216, 0, 255}},
        {"Orange", "Red", 0.75, {255, 86, 0, 255}},
        {"Red", "Gray", 0.5, {205, 92, 92, 255}},
        {"Black", "White", 0.25, {137, 137, 137, 255}},
        {"Black", "White", 0.5, {188, 188, 188, 255}},
        {"Red", "Transparent", 0.5, {255, 188, 188, 128}},
    }));
    CHECK(color_at("{Curve " + from + ", " + to + "}", t) == expected);
    CHECK(color_at("{Expr mix(" + from + ", " + to + ", age)}", t) == expected);
}

TEST_CASE("SRgb interpolation blends the stored values") {
    CHECK(color_at("{Curve Black, White}", 0.5, "ColorInterpolation='SRgb'").r == 128);
    CHECK(color_at("{Expr mix(Red, Gray, 0.5)}", 0, "ColorInterpolation='SRgb'") ==
          Color{192, 64, 64, 255});
}

TEST_CASE("Ranges are uniform, per axis for vectors and along the blend for colours") {
    const Particles particles =
        many("Size='9..1' Velocity='-1,-13..1,0' Color='Red..Lime' ColorInterpolation='SRgb'");
    CHECK(share(particles,
                [](auto& p) { return p.width >= 1 && p.width <= 9 && p.width == p.height; }) == 1);
    CHECK(share(particles, [](auto& p) { return p.width < 3; }) == near(0.25, 0.015));
    CHECK(share(particles, [](auto& p) { return p.velocity.x < 0 && p.velocity.y < -6.5; }) ==
          near(0.25, 0.015));
    CHECK(share(particles, [](auto& p) { return std::abs(p.color.r + p.color.g - 255) <= 1; }) ==
          1);
}

TEST_CASE("The article's pairs mean ranges") {
    CHECK(many("MinLifeSpan='1' MaxLifeSpan='4' MinMass='2' MaxMass='3' Drag='1' "
               "MinHorizontalVelocity='-1' MaxHorizontalVelocity='1' "
               "MinVerticalVelocity='-13' MaxVerticalVelocity='0' MinPositionOffset='-2' "
               "MaxPositionOffset='2,3' "
               "MinParticleWidth='3' MaxParticleWidth='1' StartOpacity='0.3' EndOpacity='0'",
               0.5) ==
          many("LifeSpan='1..4' Mass='2..3' Drag='1' Velocity='-1,-13..1,0' "
               "PositionOffset='-2..2,3' ParticleWidth='1..3' Opacity='{Curve 0.3, 0}'",
               0.5));
    CHECK(many("MinVerticalVelocity='-13'") == many("Velocity='0,-13..0,0'"));
    CHECK(emit_one("MinLifeSpan='3'").life == 3);
}

TEST_CASE("A choice follows its weights") {
    const Particles particles = many(
        "Color='{Choice Black, Gold *2, DarkRed, Blue *0}' Velocity=\"{Choice '1,2', '3,4..3,5' "
        "*3}\"");
    CHECK(share(particles, [](auto& p) {
              return p.color == Color{0, 0, 0, 255};
          }) == near(0.25, 0.015));
    CHECK(share(particles, [](auto& p) {
              return p.color == Color{255, 215, 0, 255};
          }) == near(0.5, 0.015));
    CHECK(share(particles, [](auto& p) { return p.color.b != 0; }) == 0);
    CHECK(share(particles, [](auto& p) { return p.velocity.x == 3 && p.velocity.y > 4.5; }) ==
          near(0.375, 0.015));
}

TEST_CASE("A curve's missing positions spread evenly, and its ends hold") {
    CHECK(rotation_at("{Curve 0, 10, 40}", 0.75) == about(25));
    CHECK(rotation_at("{Curve 0, 30, 60 40%, 0}", 0.1) == about(15));
    CHECK(rotation_at("{Curve 5 20%, 9 60%}", 0.1) == 5);
    CHECK(rotation_at("{Curve 5 20%, 9 60%}", 0.9) == 9);
    CHECK(rotation_at("{Curve 0, 1 50%, 7 50%, 7}", 0.5) == 7);
    CHECK(rotation_at("{Curve 3}", 0.5) == 3);
    CHECK(emit_one("Offset=\"{Curve '0,0', '10,-20' 50%, '0,0'}\"", 0.25).position ==
          glm::vec3(5, -10, 0));
}

TEST_CASE("A curve takes an easing, another input, and nested values") {
    CHECK(rotation_at("{Curve 0, 100, 0, Ease=CubicIn}", 0.25) == about(12.5));
    CHECK(rotation_at("{Curve 0, 100, Ease=Cubic}", 0.5) == about(87.5));
    CHECK(emit_one("Velocity='30,40' Size=\"{Curve 0, 100, Over='speed / 200'}\"").width ==
          about(25));
    CHECK(rotation_at("{Curve {Expr 2 * 5}, {Curve 0, 100}}", 0.5) == about(30));
    CHECK(emit("<PointEmitter Rate='4' Duration='2' LifeSpan='9' Angle='0' Speed='{Curve 0, 80}'/>",
               3)
              .at(3)
              .velocity.x == about(30));
}

TEST_CASE("One draw serves all the ranges of a curve") {
    const std::string curve = "Size='{Curve 10..20, 100..300}'";
    const Particles born = many(curve);
    const Particles halfway = many(curve, 0.5);
    CHECK(share(halfway, [&](auto& p) {
              return p.width == about(55 + (born[p.id].width - 10) * 10.5);
          }) == 1);
}

TEST_CASE("Key times are resolved by WPF's rules") {
    const std::string untimed =
        "<LinearDoubleKeyFrame Value='30'/><LinearDoubleKeyFrame Value='0'/><LinearDoubleKeyFrame "
        "Value='90'/>";
    CHECK(keyed_at(untimed, 1.0 / 6) ==
          about(15));  // from the base value to the first key, at a third
    CHECK(keyed_at(untimed, 1.0 / 6, "Rotation='10'") == about(20));
    CHECK(keyed_at(untimed, 5.0 / 6) == about(45));
    CHECK(keyed_at(key("9", "100%") + key("1", "0%"), 0.5) == about(5));
    CHECK(keyed_at(key("4", "50%") + key("8", "50%") + key("0", "100%"), 0.25) == about(2));
    CHECK(keyed_at(key("4", "50%") + key("8", "50%") + key("0", "100%"), 0.5) == about(8));
    CHECK(keyed_at(key("0", "Paced") + key("10", "Paced") + key("0", "Paced") + key("20", "Paced"),
                   0.25) == about(10));
    CHECK(keyed_at(key("10", "0:0:1") + key("0", "Uniform") + key("30", "75%"), 2,
                   "LifeSpan='4'") == about(0));
    CHECK(keyed_at(key("80", "8s"), 1, "LifeSpan='2..4'") == about(10));
    CHECK(keyed_at(key("80", "8s"), 6, "LifeSpan='Forever'") == about(60));
    CHECK(keyed_at("", 0.5, "Rotation='7'") == 7);
}

TEST_CASE("A key's kind shapes the segment that arrives at it") {
    CHECK(keyed_at(key("10", "50%", "Discrete"), 0.499) == 0);
    CHECK(keyed_at(key("10", "50%", "Discrete"), 0.5) == 10);
    // At u = 1/2 the curve through 0.2,0.9 and 0.4,1 is at x = 0.35 and y = 0.8375.
    CHECK(keyed_at("<SplineDoubleKeyFrame Value='100' KeySpline='0.2,0.9 0.4,1'/>", 0.35) ==
          about(83.75));
    const std::string colors =
        "<PointEmitter.ColorKeyFrames><ColorKeyFrameCollection><DiscreteColorKeyFrame Value='Red' "
        "KeyTime='30%'/>"
        "</ColorKeyFrameCollection></PointEmitter.ColorKeyFrames>";
    CHECK(emit_one("", 0.2999, colors).color == Color{255, 255, 255, 255});
    CHECK(emit_one("", 0.3, colors).color == Color{255, 0, 0, 255});
}

TEST_CASE("All eleven easings have WPF's values, in all three modes") {
    using Quarters = std::array<double, 3>;
    const auto [name, f] = GENERATE(table<std::string, Quarters>({
        {"Quadratic", {.0625, .25, .5625}},
        {"Cubic", {.015625, .125, .421875}},
        {"Quartic", {.003906, .0625, .316406}},
        {"Quintic", {.000977, .03125, .237305}},
        {"Power", {.0625, .25, .5625}},
        {"Sine", {.076120, .292893, .617317}},
        {"Circle", {.031754, .133975, .338562}},
        {"Exponential", {.101536, .268941, .544946}},
        {"Back", {-.161152, -.375, -.108455}},
        {"Elastic", {-.054071, -.128994, .170187}},
        {"Bounce", {.109375, .46875, .527344}},
    }));
    const auto eased = [stem = name](const std::string& mode, double t) {
        return keyed_at("<EasingDoubleKeyFrame Value='100'><EasingDoubleKeyFrame.EasingFunction><" +
                            stem + "Ease " + mode +
                            "/></EasingDoubleKeyFrame.EasingFunction></EasingDoubleKeyFrame>",
                        t) /
               100;
    };
    for (std::size_t i = 0; i < 3; ++i) {
        const double t = static_cast<double>(i + 1) / 4;
        CAPTURE(name, t);
        CHECK(eased("EasingMode='EaseIn'", t) == near(f[i], 1e-4));
        CHECK(eased("", 1 - t) == near(1 - f[i], 1e-4));
        CHECK(eased("EasingMode='EaseInOut'", t / 2) == near(f[i] / 2, 1e-4));
        CHECK(rotation_at("{Curve 0, 1, Ease=" + name + "InOut}", 1 - t / 2) ==
              near(1 - f[i] / 2, 1e-4));
    }
}

TEST_CASE("An easing's own properties count") {
    const auto eased = [](const std::string& element, double t) {
        return keyed_at("<EasingDoubleKeyFrame Value='1'><EasingDoubleKeyFrame.EasingFunction><" +
                            element +
                            " EasingMode='EaseIn'/></EasingDoubleKeyFrame.EasingFunction></"
                            "EasingDoubleKeyFrame>",
                        t);
    };
    CHECK(eased("PowerEase Power='0.5'", 0.25) == near(0.5, 1e-4));
    CHECK(eased("ExponentialEase Exponent='0'", 0.3) == near(0.3, 1e-4));
    CHECK(eased("BackEase Amplitude='2'", 0.5) == near(0.125 - 1, 1e-4));
    CHECK(eased("ElasticEase Oscillations='0' Springiness='0'", 0.5) ==
          near(0.5 * std::sqrt(0.5), 1e-4));
    CHECK(eased("BounceEase Bounces='1' Bounciness='3'", 0.2) ==
          near(1.0 / 3, 1e-4));  // the top of the first bounce
}

}  // namespace mote::test
