// Gravity, drag, wind and the listed forces, against their formulas.
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

// The same physics in both of the compiler's forms: a literal is one glide from the birth, and a
// parameter is stepped.
Particle glide(const std::string& drag, const std::string& attributes, bool stepped, double fps) {
    const std::string source = in_system(
        "<Parameter Name='D' Default='" + drag + "'/><PointEmitter Burst='1' LifeSpan='2' Drag='" +
        (stepped ? "{Binding D}" : drag) + "' " + attributes + "/>");
    return play(source, 1, fps).at(0);
}

Particle pushed(const std::string& attributes, const std::string& force) {
    return emit_one(attributes, 1.0 / 60, force);
}

}  // namespace

TEST_CASE("Gravity, drag and wind have no step error") {
    const double fps = GENERATE(from_range(frame_rates));
    const bool stepped = GENERATE(false, true);
    CAPTURE(fps, stepped);
    const Particle slowed = glide("2", "Velocity='100,0'", stepped, fps);
    CHECK(slowed.velocity.x == near(100 * std::exp(-2), 1e-3));
    CHECK(slowed.position.x == near(50 * (1 - std::exp(-2)), 1e-3));
    CHECK(glide("0", "Gravity='0,100'", stepped, fps).position.y == near(50, 1e-3));
    CHECK(glide("0.001", "Gravity='0,100'", stepped, fps).position.y == near(49.98334, 1e-3));

    const Particle stopped = glide("1000", "Velocity='100,0'", stepped, fps);
    CHECK(stopped.position.x == near(0.1, 1e-5));
    CHECK(stopped.velocity.x == near(0, 1e-6));

    // Rates of 3 / 2 and 0 on the two axes.
    const Particle blown = glide("3,0", "Mass='2' Wind='40,99' Gravity='6,10'", stepped, fps);
    CHECK(blown.velocity.x == about(44 * (1 - std::exp(-1.5))));
    CHECK(blown.position.x == about(44 * (1 - (1 - std::exp(-1.5)) / 1.5)));
    CHECK(blown.position.y == about(5));
}

TEST_CASE("Particles born within a step move from their own births") {
    const std::string gravity = GENERATE("0,100", "{Binding G}");
    const std::string source = in_system(
        "<Parameter Name='G' Default='0,100'/><PointEmitter Rate='997' Mass='0.5..2' Drag='1,0' "
        "Velocity='0,-30'/>",
        "Gravity='" + gravity + "'");
    CHECK(share(play(source, 1.2345, 144), [](auto& p) {
              return p.position.y == near(-30 * p.age + 50 * p.age * p.age, 1e-3);
          }) == 1);
}

TEST_CASE("A listed force is semi-implicit Euler") {
    const std::string step_rate = GENERATE("60", "25");
    const double n = std::stod(step_rate);
    const Particle particle =
        emit("<PointEmitter Burst='1' LifeSpan='2' Mass='2'><Force Value='200,0'/></PointEmitter>",
             1, "StepRate='" + step_rate + "'")
            .at(0);
    CHECK(particle.velocity.x == about(100));
    CHECK(particle.position.x == about(100 * (n + 1) / (2 * n)));
}

TEST_CASE("Gravity that reads the position is a kick, and keeps an orbit") {
    const Particle particle =
        emit_one("LifeSpan='99' X='100' Velocity='0,100' Gravity='{Expr -position}'", 60);
    CHECK(radius(particle) == near(100, 1));
}

TEST_CASE("Drag that changes is held through each step") {
    // Quadratic drag: v = v0 / (1 + c v0 t).
    CHECK(emit_one("LifeSpan='2' Velocity='100,0' Drag='{Expr 0.01 * speed}'", 1).velocity.x ==
          near(50, 0.3));
}

TEST_CASE("An emitter's gravity replaces its system's, and an anchor stands still") {
    const Particles particles =
        emit(R"(<PointEmitter Burst='1'/><PointEmitter Burst='1' Gravity='8,0'/>
        <PointEmitter Burst='1' IsAnchor='True' Velocity='5,5'><Force Value='9,9'/></PointEmitter>)",
             0.5, "Gravity='0,80'");
    CHECK(particles.at(0).position == glm::vec3(0, 10, 0));
    CHECK(particles.at(1).position == glm::vec3(1, 0, 0));
    CHECK(particles.at(2).position == glm::vec3(0));
    CHECK(particles.at(2).velocity == glm::vec3(0));
}

TEST_CASE("Attractors and vortices push as their falloffs say") {
    CHECK(pushed("X='30' Y='40' Mass='2'", "<Attractor Strength='600'/>").velocity.x == about(-3));
    CHECK(pushed("X='30' Y='40'", "<Attractor Position='30,0' Strength='-600'/>").velocity.y ==
          about(10));
    CHECK(
        pushed("X='25'", "<Attractor Strength='600' Falloff='Linear' Radius='100'/>").velocity.x ==
        about(-7.5));
    CHECK(
        pushed("X='125'", "<Attractor Strength='600' Falloff='Linear' Radius='100'/>").velocity.x ==
        0);
    CHECK(pushed("X='100'", "<Attractor Strength='6e6' Falloff='InverseSquare'/>").velocity.x ==
          about(-10));
    CHECK(pushed("X='20'", "<Attractor Strength='600' Falloff='InverseSquare' Radius='10'/>")
              .velocity.x == about(-2));
    CHECK(pushed("X='50'", "<Vortex Strength='600'/>").velocity.y == about(10));
    CHECK(pushed("Y='50'", "<Vortex Strength='600'/>").velocity.x == about(-10));
}

TEST_CASE("Nothing becomes infinite on an attractor, or when an aligned sprite stops") {
    const std::string falloff =
        GENERATE("", "Falloff='Linear' Radius='5'", "Falloff='InverseSquare'");
    const Particle centred = emit_one("Align='Velocity' Stretch='1' Size='8'", 0.5,
                                      "<Attractor " + falloff + "/><Vortex " + falloff + "/>");
    CHECK(is_finite(centred));
    CHECK(radius(centred) == 0);
    CHECK(centred.width == 8);
    CHECK(centred.height == 8);
    CHECK(is_finite(
        emit_one("Velocity='1,1'", 0.9, "<Force Value='{Expr velocity * speed * 1e20}'/>")));
}

TEST_CASE("A kill radius catches a particle that jumps across it") {
    const std::string emitter =
        "<PointEmitter Burst='1' X='-510' Y='{}' Velocity='6000,0'><Attractor Strength='0' "
        "KillRadius='5'/></PointEmitter>";
    const auto at_height = [&](const char* y) {
        return emit(std::string(emitter).replace(emitter.find("{}"), 2, y), 0.5);
    };
    CHECK(at_height("4").empty());
    CHECK(at_height("6").size() == 1);
}

TEST_CASE("Kill ends a particle as the next step begins, and its slot is reborn") {
    const std::string kill =
        " Velocity='100,0' LifeSpan='9'><Kill When='{Expr position.x gt 51}'/></PointEmitter>";
    CHECK(emit("<PointEmitter Burst='1'" + kill, 0.51).size() == 1);
    CHECK(emit("<PointEmitter Burst='1'" + kill, 0.52).empty());
    const Particle reborn = emit("<PointEmitter MaxParticles='1'" + kill, 0.6).at(0);
    CHECK(reborn.id == 1);
    CHECK(reborn.age == about(0.6 - 31.0 / 60));
}

TEST_CASE("A speed limit holds at every moment, and changes nothing below it") {
    const std::string limit = "<SpeedLimit Max='50'/>";
    const double time = GENERATE(0, 0.004, 0.509, 0.9);
    CHECK(speed(emit_one("Velocity='0,400' Gravity='0,1000'", time, limit)) == about(50));
    CHECK(emit_one("Velocity='0,400' Gravity='0,1000'", time, limit).position.y ==
          about(50 * time));
    CHECK(emit_one("Gravity='0,50'", time, limit).position.y == near(25 * time * time, 1e-3));
}

TEST_CASE("Turbulence has its strength, no drift and no sources") {
    // Each particle has three neighbours, so that the field's derivatives can be measured.
    const Particles particles = emit(R"(<PointEmitter Burst='40000'
        PositionOffset='{Expr vec(floor(id / 4) % 100 * 7.3 + (id % 4 eq 1 ? 0.05 : 0), floor(id / 400) * 7.7 + (id % 4 eq 2 ? 0.05 : 0))}'>
        <Turbulence Strength='60' Scale='20'/></PointEmitter>)",
                                     1.0 / 60);
    CHECK(std::sqrt(mean(particles, [](auto& p) { return speed(p) * speed(p); })) == near(1, 0.1));
    CHECK(mean(particles, [](auto& p) { return p.velocity.x; }) == near(0, 0.02));
    double divergence = 0;
    double curl = 0;
    for (std::size_t i = 0; i < particles.size(); i += 4) {
        const glm::vec3 along_x = particles[i + 1].velocity - particles[i].velocity;
        const glm::vec3 along_y = particles[i + 2].velocity - particles[i].velocity;
        divergence += std::fabs(along_x.x + along_y.y);
        curl += std::fabs(along_x.y - along_y.x);
    }
    CHECK(divergence < curl / 50);
}

TEST_CASE("Local particles go along with the effect, and others inherit its velocity") {
    Player player(
        compile(in_system(
            R"(<PointEmitter Burst='1' Space='Local' X='10'/><PointEmitter Burst='1' X='10'/>
        <PointEmitter Burst='1' Delay='0.1' InheritVelocity='0.5'/>)",
            "Gravity='0,80'")),
        {.angle = 90});
    player.velocity = {200, 0, 0};
    const Particles particles = player.play_to(0.5).particles();
    CHECK(particles.at(0).position.x == about(100));
    CHECK(particles.at(0).position.y == about(10 + 10));
    CHECK(particles.at(0).velocity.x == about(200));
    CHECK(particles.at(1).position.x == about(0));
    CHECK(particles.at(1).position.y == about(10 + 10));
    CHECK(particles.at(2).position.x == about(20 + 100 * 0.4));
}

TEST_CASE("A spawn's scale mirrors the effect, and gravity still points down") {
    const Effect effect = compile(
        in_system("<PointEmitter Burst='1' X='10' Velocity='100,-50' Size='8' Rotation='30'/>",
                  "Gravity='0,100'"));
    Player player(effect, {.scale = {-2, 2, 1}});
    const Particle born = player.particles().at(0);
    CHECK(born.position == glm::vec3(-20, 0, 0));
    CHECK(born.velocity == glm::vec3(-200, -100, 0));
    CHECK(born.width == 16);
    CHECK(born.rotation == -30);
    CHECK(player.play_to(0.5).particles().at(0).velocity.y == about(0));
    DrawList list;
    player.world.collect(list);
    CHECK(list.batches()[0].material.mirror_x);
    CHECK(!list.batches()[0].material.mirror_y);
}

}  // namespace mote::test
