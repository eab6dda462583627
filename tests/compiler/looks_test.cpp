// What the compiler makes of looks: what is passed to pixels, what is shared, and the limits.
#include <fmt/format.h>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

std::string with_look(const std::string& attributes, const std::string& children = {}) {
    return in_system("<PointEmitter Burst='1' " + attributes + ">" + children + "</PointEmitter>");
}

PixelStage stage_of(const std::string& attributes) {
    return *compile(with_look(attributes)).looks().at(0).pixels;
}

std::string refusal_of_look(const std::string& attributes, const std::string& children = {}) {
    const Compilation compilation = compile_source(with_look(attributes, children), "a.xml");
    return compilation ? "" : to_text(compilation.diagnostics.at(0));
}

// The pattern for 1 to `count`, joined.
std::string numbered(const char* pattern, int count) {
    std::string all;
    for (int i = 1; i <= count; ++i) all += fmt::format(fmt::runtime(pattern), i);
    return all;
}

}  // namespace

TEST_CASE("What is the same for a whole particle is worked out once, and passed on") {
    const PixelStage stage = stage_of("Pixel='{Expr rgb(uv.x * sin(age * 3 + rand(0, 6)), 0, 0)}'");
    CHECK(stage.passed == 1);
    CHECK(stage.operations == 1);
    const std::string explained =
        *explain(compile_bytes(with_look("Pixel='{Expr rgb(uv.x * age, 0, 0)}'")));
    CHECK(contains(explained, "passed[0] <- elapsed"));
    CHECK(contains(explained, "multiply uv[0], passed[0]"));
}

TEST_CASE("Looks that differ only in numbers share a shader") {
    const PixelStage one = stage_of(
        "Intensity='{Curve 4, 1}' Dissolve='{Curve 0, 1}' Ramp='{Curve White, Orange 30%, Red}' "
        "Sprite='Smoke'");
    const PixelStage other = stage_of(
        "Intensity='{Curve 2, 9, 0}' Dissolve='0.1..0.6' Ramp='{Curve Blue, Blue 55%, Black}' "
        "Sprite='Glow'");
    CHECK(one.id == other.id);
    CHECK(one.numbers != other.numbers);
    CHECK(stage_of("Intensity='3'").id == stage_of("Intensity='5'").id);
    CHECK(one.id != stage_of("Intensity='3'").id);
}

TEST_CASE("A look that changes nothing costs nothing") {
    const std::string idle =
        "Intensity='1' Additive='0' Dissolve='0' Lighting='0' UvScale='1' Pivot='0' Distort='0' "
        "FlipX='False'";
    CHECK((compile_bytes(with_look("Sprite='Square' " + idle)) ==
           compile_bytes(with_look("Sprite='Square'"))));
}

TEST_CASE("A flat list fades where a look dissolves") {
    const std::vector<Sprite> sprites =
        Player(compile(with_look("Color='Red' Dissolve='{Curve 0, 1}' Intensity='9'")))
            .play_to(0.25)
            .sprites();
    CHECK(is_close(sprites.at(0).color, {255, 0, 0, 191}));
}

TEST_CASE("A look past a limit is an error that names it") {
    const auto pixel = [](const std::string& sum) {
        return "Pixel='{Expr rgb(0" + sum + ", 0, 0)}'";
    };
    CHECK(refusal_of_look(pixel(numbered(" + uv.x * sin(age * {})", 24))).empty());
    CHECK(contains(refusal_of_look(pixel(numbered(" + uv.x * sin(age * {})", 25))),
                   "passed from a particle to its pixels"));
    CHECK(refusal_of_look(pixel(numbered(" + sin(uv.x + {})", 50))).empty());
    CHECK(contains(refusal_of_look(pixel(numbered(" + hsv(uv.x + {}, uv.y, 1).g", 45))),
                   "operations for each pixel"));
    const std::string images =
        "<Image Name='i1' Source='Glow'/><Image Name='i2' Source='Ring'/><Image Name='i3' "
        "Source='Star'/><Image Name='i4' Source='Hit'/>";
    CHECK(refusal_of_look(pixel(numbered(" + sample(i{}, uv).a", 3)), images).empty());
    CHECK(contains(refusal_of_look(pixel(numbered(" + sample(i{}, uv).a", 4)), images),
                   "further images"));
    CHECK(refusal_of_look("", numbered("<Draw Scale='{}'/>", 8)).empty());
    CHECK(contains(refusal_of_look("", numbered("<Draw Scale='{}'/>", 9)), "at most 8 Draw"));
}

TEST_CASE("A choice of images gives each particle one, by its weight") {
    const std::vector<Sprite> sprites =
        Player(compile(in_system("<PointEmitter Burst='4000' Sprite='{Choice Star *3, Heart}'/>")))
            .sprites();
    CHECK(std::ranges::count(sprites, 0, &Sprite::frame) == near(3000, 100));
    CHECK(std::ranges::count(sprites, 1, &Sprite::frame) == near(1000, 100));
}

}  // namespace mote::test
