// What the language has for other engines' effects: polar, Draw=Each and Throttle.
#include <cmath>

#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("polar is a length at an angle in degrees") {
    const auto place = [](const std::string& arguments, double seconds = 0) {
        return emit_one("LifeSpan='9' Offset='{Expr polar(" + arguments + ")}'", seconds).position;
    };
    CHECK(place("10, 30").x == about(5 * std::sqrt(3)));
    CHECK(place("10, 30").y == about(5));
    CHECK(place("-2, -90").y == about(2));
    CHECK(place("10, 3600090").y == about(10));
    CHECK(place("4 * age, 90 * age", 2).x == about(-8));
}

TEST_CASE("Draw=Each draws a curve's ranges apart") {
    const auto share_below_a_quarter = [](const std::string& option) {
        return share(
            emit("<PointEmitter Burst='8000' Size='{Curve 0..1, 0..1" + option + "}'/>", 0.5),
            [](auto& p) { return p.width < 0.25; });
    };
    CHECK(share_below_a_quarter("") == near(0.25, 0.02));
    CHECK(share_below_a_quarter(", Draw=Once") == near(0.25, 0.02));
    // The mean of two even draws has a triangle for its density.
    CHECK(share_below_a_quarter(", draw=each") == near(0.125, 0.02));
    for (const std::string option : {"Draw=Twice", "Draw=Each, Draw=Once"})
        CHECK(compile_source(
                  in_system("<PointEmitter Rate='1' Size='{Curve 1, 2, " + option + "}'/>"))
                  .count(Severity::Error) == 1);
}

TEST_CASE("A throttled rate waits while the cap is reached") {
    const double fps = GENERATE(from_range(frame_rates));
    // Births at 0, 0.1 and 0.2 fill it. From the death at 1.03, each birth takes another 0.1.
    const std::string source = in_system(
        "<PointEmitter Rate='10' MaxParticles='3' Throttle='True' LifeSpan='1.03' Delay='2'/>");
    CHECK(compile_source(source).diagnostics.empty());
    CHECK(play(source, 3.12, fps).size() == 2);
    const Particles particles = play(source, 3.5, fps);
    REQUIRE(particles.size() == 3);
    for (std::uint32_t i = 0; i < 3; ++i) {
        CHECK(particles[i].id == 3 + i);
        CHECK(particles[i].age == near(1.5 - 1.13 - 0.1 * i, 1e-5));
    }
}

TEST_CASE("A throttle gives the same particles however time is cut") {
    const std::string emitter =
        GENERATE("Rate='5000' LifeSpan='{Expr rand(-1, 1)}'>",
                 "Rate='{Expr max(0, 9000 * sin(time * 9))}' LifeSpan='0.1..0.5'><Burst "
                 "Count='300' Repeat='Forever' Interval='0.3'/>",
                 "Rate='4000' Speed='10..200'><Kill When='{Expr length(position) gt 30}'/>");
    const std::string source = in_system("<PointEmitter MaxParticles='700' Throttle='True' " +
                                         emitter + "</PointEmitter>");
    const Particles expected = play(source, 1.7, 0.5);
    CHECK(expected.size() <= 700);
    CHECK(expected.size() > 300);
    for (const double fps : frame_rates) CHECK((play(source, 1.7, fps) == expected));
}

TEST_CASE("A throttle needs a rate and a cap") {
    for (const std::string others : {"Rate='5'", "MaxParticles='5'", "Burst='9' MaxParticles='5'"})
        CHECK(compile_source(in_system("<PointEmitter Throttle='True' " + others + "/>"))
                  .diagnostics.at(0)
                  .code == "conflict");
}

}  // namespace mote::test
