// Which way a particle points, and how fast it is seen to move.
#include <glm/geometric.hpp>
#include <numbers>

#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("A particle that is stuck or has come to rest keeps its heading") {
    const auto [attributes, parts] = GENERATE(table<std::string, std::string>({
        {"", "<PlaneCollider Position='0,50' Response='Stick'/>"},
        {"", "<PlaneCollider Position='{Expr vec(time * 30, 50)}' Response='Stick'/>"},
        {"", "<SpeedLimit Max='{Curve 200, 0 10%}'/>"},
        {"Drag='90'", ""},
        {"Drag='90'", "<Force Value='{Expr velocity * 0.01}'/>"},
    }));
    CAPTURE(attributes, parts);
    CHECK(emit_one("LifeSpan='5' Speed='200' Angle='60' Align='Velocity' " + attributes, 4, parts)
              .rotation == about(60));
}

TEST_CASE("A particle that slides to a halt lies along the floor") {
    const Particle particle =
        emit_one("LifeSpan='9' Velocity='-90,0' Gravity='0,500' Align='Velocity'", 8,
                 "<PlaneCollider Position='0,5' Restitution='0' Friction='0.5'/>");
    CHECK(speed(particle) < 1e-3);
    CHECK(std::fabs(particle.rotation) == near(180, 0.1));
}

TEST_CASE("In 3D too a stuck particle is drawn as it flew") {
    const std::string look = GENERATE("Sprite='Square'", "Mesh='Cube'");
    const Effect effect = compile(
        in_system("<PointEmitter Burst='1' LifeSpan='5' Y='1' Velocity='1,-1,0' Align='Velocity' " +
                      look + "><PlaneCollider Response='Stick'/></PointEmitter>",
                  "Dimensions='3'"));
    const auto turn_at = [&](double time) {
        DrawList list;
        Player(effect).play_to(time).world.collect(
            list, {.camera = {.position = {1, 0, 900}, .target = {1, 0, 0}}});
        const Batch& batch = list.batches()[0];
        return batch.primitive == Primitive::Meshes ? 90 * batch.orientation[2][0]
                                                    : batch[0].rotation;
    };
    CHECK(std::fabs(turn_at(0.9)) > 20);
    CHECK(turn_at(3) == near(turn_at(0.9), 0.1));
}

TEST_CASE("A changing Offset is motion: for the velocity, Align and Stretch") {
    const Particle particle =
        emit_one("Offset='{Expr polar(50, age * 90)}' Align='Velocity' Stretch='0.1'", 0.5);
    const double orbit = 50 * std::numbers::pi / 2;
    CHECK(particle.velocity.x == about(-orbit / std::numbers::sqrt2));
    CHECK(particle.velocity.y == about(orbit / std::numbers::sqrt2));
    CHECK(particle.rotation == about(135));
    CHECK(particle.width == about(8 + 0.1 * orbit));
}

TEST_CASE("The reported velocity is the rate at which the drawn place changes") {
    const std::string attributes = GENERATE(
        "Offset=\"{Curve '0,0', '40,-20' 70%, '0,9', Ease=CubicInOut}\"",
        "Offset='{Expr vec(30 * noise(age * 3, time), 9 * exp(t) / (1 + age))}'",
        "Offset='{Expr vec(pow(age, 2.5) + pow(3, age), 9 * atan2(age, 2) + sqrt(age))}'",
        "Offset='{Expr vec(abs(age - 1) + min(t, 0.9) + floor(time), max(fract(time * 3), 0.1))}'",
        "Offset='{Expr position * cos(time)}' Velocity='30,9' Gravity='0,50' Drag='1'",
        "Attach='True' Position='{Expr polar(30, time * 100)}'");
    CAPTURE(attributes);
    const auto at = [&](double time) { return emit_one("LifeSpan='2' " + attributes, time); };
    const glm::vec3 measured = (at(0.562).position - at(0.558).position) / 0.004F;
    CHECK(glm::length(measured) > 1);
    CHECK(glm::distance(at(0.56).velocity, measured) < 0.01 * glm::length(measured));
}

TEST_CASE("Children inherit, and count the distance of, a parent's changing Offset") {
    const Particles children = of_emitter(emit(R"(
        <PointEmitter Burst='1' LifeSpan='9' Offset='{Expr vec(age * 100, 0)}'>
          <WhileAlive Emit='c' RatePerDistance='0.1'/></PointEmitter>
        <PointEmitter Name='c' LifeSpan='9' InheritVelocity='0.5'/>)",
                                               0.95),
                                          1);
    CHECK(children.size() == 10);
    CHECK(mean(children, speed) == about(50));
}

}  // namespace mote::test
