// The names and functions of expressions, one by one.
#include <numbers>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

Particles many_with(const std::string& attributes, double seconds = 0,
                    const std::string& children = {}) {
    return emit("<PointEmitter Burst='20000' " + attributes + ">" + children + "</PointEmitter>",
                seconds);
}

}  // namespace

TEST_CASE("Expressions have their documented values") {
    const auto [expression, expected] = GENERATE(table<std::string, double>({
        {"1 + 2 * 3 - 4 / 8", 6.5},
        {"10 - 3 - 2", 5},
        {"-2 * -3", 6},
        {"-7 % 3", 2},
        {"7 % -3", -2},
        {"1 lt 2 and not (2 le 1) ? 1 : 0", 1},
        {"True or False and False ? 1 : 0", 1},
        {"1 &lt; 2 &amp;&amp; 2 >= 2 ? 1 : 0", 1},
        {"False ? 1 : True ? 2 : 3", 2},
        {"vec(1, 2) eq vec(1, 3) ? 1 : 0", 0},
        {"Red ne #F00 ? 1 : 0", 0},
        {"5 / 0", 0},
        {"5 % 0", 0},
        {"sqrt(-1)", 0},
        {"normalize(vec(0, 0)).x", 0},
        {"pow(-8, 0.5)", 0},
        {"pow(-2, -3)", -0.125},
        {"pow(0, 0)", 1},
        {"exp(1)", std::numbers::e},
        {"(vec(1, 2) * 3 + 1).y", 7},
        {"length(vec(3, 4))", 5},
        {"dot(vec(1, 2), vec(3, 4))", 11},
        {"cross(vec(1, 2), vec(3, 4))", -2},
        {"perp(vec(1, 2)).x", -2},
        {"clamp(7, 1, 3) + min(1, 2) + max(1, 2) + abs(-1)", 7},
        {"mix(10, 20, 1.5)", 25},
        {"step(2, 2) + step(2, 1)", 1},
        {"smoothstep(0, 4, 1)", 0.15625},
        {"smoothstep(4, 0, 1)", 0.84375},
        {"floor(-1.5) + fract(-1.25) + sign(-9)", -2.25},
        {"degrees(atan2(1, -1))", 135},
        {"sin(radians(30)) + cos(pi)", -0.5},
        {"round(2.5) + 10 * round(-2.5) + 100 * round(0.49)", -17},
        {"ceil(-1.5) + 10 * ceil(2)", 19},
        {"saturate(7) + saturate(-7) + saturate(0.25)", 1.25},
        {"log(1000 + id)", 3 * std::numbers::ln10},
        {"log(0.5 + id) + log(id) + log(-1)", -std::numbers::ln2},
        {"tan(pi / 3)", std::numbers::sqrt3},
        {"degrees(asin(0.5) + acos(-0.5))", 150},
        {"degrees(asin(9) + acos(9))", 90},
        {"distance(vec(1, 2), vec(4, 6))", 5},
        {"dot(reflect(vec(3, 4), vec(0, -9)), vec(1, 10))", -37},
        {"dot(rotate(vec(3, 4), 90), vec(1, 10))", 26},
        {"Orange.g * 255", 165},
        {"(Red * 0.5).a", 1},
        {"rgba(0.1, 0.2, 0.3, 0.4).a + rgb(0.1, 0.2, 0.3).b", 0.7},
        {"hsv(1 / 12, 1, 0.8).g", 0.4},
        {"hsv(-1 / 3, 0.5, 1).r", 0.5},
    }));
    CAPTURE(expression);
    CHECK(emit_one("Rotation='{Expr " + expression + "}'").rotation == near(expected, 1e-4));
}

TEST_CASE("Each built-in name means what it says") {
    const auto [name, expected] = GENERATE(table<std::string, double>({
        {"age", 0.5},
        {"life", 2},
        {"t", 0.25},
        {"id", 5},
        {"index", 2},
        {"count", 3},
        {"position.x", 10 + 1 + 15},
        {"origin.x", 10},
        {"velocity.y", 40},
        {"speed", 50},
        {"mass", 7},
        {"time", 1.5},
        {"birth(time)", 1},
        {"birth(position).x", 11},
        {"birth(age)", 0},
    }));
    CAPTURE(name);
    const Effect effect =
        compile(in_system("<PointEmitter Burst='3' Duration='1' Loop='True' LifeSpan='2' X='{Expr "
                          "10 * time}' PositionOffset='1' "
                          "Velocity='30,40' Mass='7' Offset='99,99' Rotation='{Expr " +
                          name + "}'/>"));
    // They are in the effect's frame, wherever the game has put it.
    const Particle particle = Player(effect, {.position = {500, -70, 0}, .scale = glm::vec3(3)})
                                  .play_to(1.5)
                                  .particles()
                                  .back();
    CHECK(particle.rotation == about(expected));
}

TEST_CASE("id % n is exact beyond a float's whole numbers") {
    Player player(
        compile(in_system("<PointEmitter Rate='1000' LifeSpan='0.1' Size='{Expr id % 7}'/>")));
    player.world.update(3e6);
    REQUIRE(player.particles().back().id > 1U << 31);
    CHECK(share(player.particles(),
                [](auto& p) { return p.width == static_cast<float>(p.id % 7); }) == 1);
}

TEST_CASE("The exact spelling wins, and declared names hide built-in ones") {
    const std::string declared =
        "<Parameter Name='Speed' Default='3'/><Parameter Name='age' Default='4'/><Parameter "
        "Name='Red' Default='5'/>";
    const auto value = [&](const std::string& expression) {
        return emit(declared + "<PointEmitter Burst='1' Velocity='0,7' Rotation='{Expr " +
                    expression + "}'/>")
            .at(0)
            .rotation;
    };
    CHECK(value("Speed") == 3);
    CHECK(value("speed") == 7);
    CHECK(value("SPEED") == 3);
    CHECK(value("age + Red") == 9);
}

TEST_CASE("rand is fixed for a particle and jitter is drawn each step") {
    const std::string values =
        "Size='{Expr rand()}' Rotation='{Expr rand() - rand()}' Offset='{Expr vec(jitter(), 0)}'";
    const Particles first = many_with(values, 0.101);
    const Particles same_step = many_with(values, 0.115);
    const Particles next_step = many_with(values, 0.12);
    CHECK(share(next_step, [&](auto& p) { return p.width == first[p.id].width; }) == 1);
    CHECK(mean(first, [](auto& p) { return p.rotation * p.rotation; }) == near(1.0 / 6, 0.01));
    CHECK(share(same_step, [&](auto& p) { return p.position == first[p.id].position; }) == 1);
    CHECK(mean(next_step, [&](auto& p) {
              return std::fabs(p.position.x - first[p.id].position.x);
          }) == near(1.0 / 3, 0.01));
}

TEST_CASE("inSphere fills the unit disc, and onSphere its rim") {
    const Particles particles =
        many_with("PositionOffset='{Expr inSphere()}' Velocity='{Expr onSphere()}'");
    CHECK(share(particles, [](auto& p) { return radius(p) < 0.5; }) == near(0.25, 0.015));
    CHECK(share(particles, [](auto& p) { return speed(p) == near(1, 1e-6); }) == 1);
    CHECK(share(particles, [](auto& p) { return p.velocity.x < 0 && p.velocity.y > 0; }) ==
          near(0.25, 0.015));
}

TEST_CASE("Noise is smooth, and spans -1 to 1") {
    const Particles particles =
        many_with("Rotation='{Expr noise(id * 0.01, 3.3, -7.7)}' Size='{Expr 1 + noise(id)}'");
    CHECK(share(particles, [&](auto& p) {
              return p.id == 0 || std::fabs(p.rotation - particles[p.id - 1].rotation) < 0.04;
          }) == 1);
    CHECK(share(particles, [](auto& p) { return p.width >= 0 && p.width <= 2; }) == 1);
    CHECK(share(particles, [](auto& p) { return p.width > 1.5; }) == near(0.25, 0.05));
}

TEST_CASE("A variable is one draw that several properties share") {
    const Particles particles = many_with(
        "Size='{Expr r}' Speed='{Expr twice}'", 0.5,
        "<Variable Name='r' Value='10..40'/><Variable Name='twice' Value='{Expr 2 * r}'/>");
    CHECK(share(particles, [](auto& p) { return radius(p) == about(p.width); }) == 1);
    CHECK(mean(particles, radius) == near(25, 0.3));
}

TEST_CASE("A range at the emitter stage is drawn once for the instance") {
    const Effect effect = compile(in_system("<PointEmitter Rate='50' X='0..1000'/>"));
    const Particles one = Player(effect, {.seed = 1}).play_to(0.9).particles();
    CHECK(share(one, [&](auto& p) { return p.position == one[0].position; }) == 1);
    CHECK(Player(effect, {.seed = 2}).particles().at(0).position != one[0].position);
}

TEST_CASE("A computed value is clamped into its property's range") {
    const Particle particle = emit_one(
        "Size='{Expr t - 5}' Opacity='{Expr 7}' Mass='{Expr 0}' Drag='{Expr -1}' Velocity='1,0'",
        0.5);
    CHECK(particle.width == 0);
    CHECK(particle.color.a == 255);
    CHECK(particle.position.x == about(0.5));
    CHECK(emit("<PointEmitter Rate='{Expr time - 1}' LifeSpan='9'/>", 3.1).size() ==
          3);  // 2.1^2 / 2
}

TEST_CASE("A child reads its parent's variables when Name and Emit are property elements") {
    const Particles particles =
        play(in_system("<PointEmitter Size='{Expr 2 * parent.r}'>"
                       "<PointEmitter.Name>child</PointEmitter.Name></PointEmitter>"
                       "<PointEmitter Burst='1'><Variable Name='r' Value='7'/>"
                       "<OnBirth><OnBirth.Emit>child</OnBirth.Emit></OnBirth></PointEmitter>"),
             0.1);
    CHECK(of_emitter(particles, 0).at(0).width == 14);
}

}  // namespace mote::test
