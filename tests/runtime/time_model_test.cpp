// The clock, rates, bursts, populations and caps.
#include <map>

#include "runtime/graph/flicks.hpp"
#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("A moving emitter gives each birth its own time and place") {
    const double fps = GENERATE(from_range(frame_rates));
    const std::string emission = GENERATE("Rate='100'", "RatePerDistance='0.1'");
    CAPTURE(fps, emission);
    Player player(compile(in_system("<PointEmitter LifeSpan='5' " + emission + "/>")));
    player.velocity = {1000, 0, 0};
    const Particles particles = player.play_to(0.995, fps).particles();
    REQUIRE(particles.size() == 100);
    for (std::uint32_t k = 0; k < 100; ++k) {
        CHECK(particles[k].id == k);
        CHECK(particles[k].position.x == about(10.0 * k));
        CHECK(particles[k].age == near(0.995 - 0.01 * k, 1e-5));
    }
}

TEST_CASE("Rate by distance counts an emitter's own path, and nothing at rest") {
    CHECK(emit("<PointEmitter RatePerDistance='1'/>", 1).empty());
    const Particles particles = emit(
        "<PointEmitter RatePerDistance='0.5' X='{Expr 30 * time}' Y='{Expr 40 * time}' "
        "LifeSpan='9'/>",
        0.99);
    REQUIRE(particles.size() == 25);
    CHECK(radius(particles[10]) == about(20));
}

TEST_CASE("A teleport emits nothing along the jump and gives no velocity") {
    Player player(compile(in_system(
        "<PointEmitter Rate='100' RatePerDistance='1' InheritVelocity='1' LifeSpan='9'/>")));
    player.play_to(0.5).world.teleport(player.handle, {1000, 0, 0});
    const Particles particles = player.play_to(1).particles();
    CHECK(particles.size() == 100);
    CHECK(share(particles, [](auto& p) {
              return p.position.x == (p.id < 50 ? 0 : 1000) && speed(p) == 0;
          }) == 1);
}

TEST_CASE("A rate of 0 saves nothing up, and setting a rate anew loses nothing") {
    const double fps = GENERATE(from_range(frame_rates));
    const Effect effect =
        compile(in_system("<Parameter Name='R'/><PointEmitter Rate='{Binding R}' LifeSpan='99'/>"));
    Player late(effect);
    CHECK(late.play_to(10, fps).particles().empty());
    late.world.set(late.handle, "R", 100);
    CHECK(late.play_to(10.1, fps).particles().size() == 10);

    Player slow(effect);
    for (int frame = 1; frame <= 9 * fps; ++frame) {
        slow.world.set(slow.handle, "R", 0.5);
        slow.play_to(frame / fps, fps);
    }
    CHECK(slow.particles().size() == 5);
}

TEST_CASE("Bursts fall at their own times within an update") {
    const double fps = GENERATE(1.0, from_range(frame_rates));
    const Particles timed =
        play(in_system("<PointEmitter><Burst Time='0.02' Count='30'/></PointEmitter>"), 0.1, fps);
    CHECK(timed.size() == 30);
    CHECK(share(timed, [](auto& p) { return p.age == 0.08F; }) == 1);

    const Particles looped = play(
        in_system("<PointEmitter Burst='10' Duration='0.25' Loop='True' LifeSpan='5'/>"), 0.9, fps);
    REQUIRE(looped.size() == 40);
    CHECK(looped.back().age == about(0.15));
}

TEST_CASE("The life span does not change the rate, and a lower rate kills nobody") {
    const double fps = GENERATE(from_range(frame_rates));
    const std::string life = GENERATE("1", "2");
    Player player(compile(
        in_system("<Parameter Name='R' Default='50'/><PointEmitter Rate='{Binding R}' LifeSpan='" +
                  life + "'/>")));
    CHECK(player.play_to(0.99, fps).particles().size() == 50);
    player.world.set(player.handle, "R", 0);
    // Those born at 0.02 k are alive at 1.49 if 0.02 k + life > 1.49.
    CHECK(player.play_to(1.49, fps).particles().size() == (life == "1" ? 25 : 50));
}

TEST_CASE("A literal life ends on the very flick") {
    const std::string life =
        GENERATE("0.1", "100ms", "0:0:0.1", "{Choice 0.1, 0.1}", "{Binding L}");
    CAPTURE(life);
    const Effect effect = compile(in_system(
        "<Parameter Name='L' Default='0.1'/><PointEmitter Burst='3' LifeSpan='" + life + "'/>"));
    Player player(effect);
    const Particles last = player.play_to(0.1 - 1.0 / flicks_per_second).particles();
    REQUIRE(last.size() == 3);
    CHECK(last[0].age < last[0].life);
    CHECK(player.play_to(0.1).particles().empty());
    CHECK(!player.world.alive(player.handle));
}

TEST_CASE("Births fall from the delay until the duration ends") {
    const std::string emitter = "<PointEmitter Rate='10' Delay='0.5' Duration='1' LifeSpan='9'/>";
    CHECK(emit(emitter, 0.499).empty());
    CHECK(emit(emitter, 0.5).size() == 1);
    CHECK(emit(emitter, 5).size() == 10);
    // The delay is not repeated: bursts at 0.5, 1.5 and 2.5.
    CHECK(emit("<PointEmitter Burst='2' Delay='0.5' Duration='1' Loop='True' LifeSpan='9'/>", 2.6)
              .size() == 6);
}

TEST_CASE("A rate curve gives the births of its area, in every loop") {
    const std::string emitter =
        "<PointEmitter Rate='{Curve 0, 101}' Duration='1' Loop='True' LifeSpan='9'/>";
    CHECK(emit(emitter, 0.5).size() == 13);  // 101 / 8
    CHECK(emit(emitter, 3).size() == 152);   // 3 * 101 / 2
}

TEST_CASE("Repeated bursts draw their ranges anew each round") {
    CHECK(emit("<PointEmitter LifeSpan='9'><Burst Time='0.1' Count='5' Repeat='3' "
               "Interval='0.2'/></PointEmitter>",
               5)
              .size() == 15);
    const Particles particles = emit(
        "<PointEmitter LifeSpan='999'><Burst Count='1..3' Repeat='Forever' "
        "Interval='0.1..0.3'/></PointEmitter>",
        200);
    std::map<float, int> rounds;
    for (const Particle& particle : particles) ++rounds[particle.age];
    CHECK(static_cast<double>(rounds.size()) == near(1000, 40));
    std::map<int, double> counts;
    for (const auto& [age, count] : rounds) ++counts[count];
    REQUIRE(counts.size() == 3);
    for (const auto& [count, times] : counts) CHECK(times == near(333, 60));
}

TEST_CASE("A triggered burst fires when the game says, and shows at once") {
    Player player(
        compile(in_system("<PointEmitter><Burst Trigger='hit' Count='4' Repeat='2' "
                          "Interval='0.5'/></PointEmitter>")));
    CHECK(player.play_to(3.01).particles().empty());
    CHECK(player.world.trigger(player.handle, "miss").error().code == ErrorCode::UnknownName);
    REQUIRE(player.world.trigger(player.handle, "hit"));
    CHECK(player.particles().size() == 4);
    const Particles particles = player.play_to(3.61).particles();
    REQUIRE(particles.size() == 8);
    CHECK(particles.back().age == about(0.1));
}

TEST_CASE("A cap drops births, counts them and uses up their ids") {
    const double fps = GENERATE(from_range(frame_rates));
    Player player(
        compile(in_system("<PointEmitter Rate='100' MaxParticles='10' LifeSpan='0.495'/>")));
    const Particles particles = player.play_to(0.905, fps).particles();
    REQUIRE(particles.size() == 10);
    CHECK(particles.front().id == 50);
    CHECK(particles.back().id == 59);
    CHECK(player.world.statistics().dropped_births == 91 - 20);
}

TEST_CASE("A population's slot is reborn at the moment it dies") {
    const double fps = GENERATE(from_range(frame_rates));
    const Particles particles = play(
        in_system("<PointEmitter MaxParticles='5' LifeSpan='0.31' Size='{Expr index}'/>"), 1, fps);
    REQUIRE(particles.size() == 5);
    for (std::uint32_t slot = 0; slot < 5; ++slot) {
        CHECK(particles[slot].id == 3 * 5 + slot);
        CHECK(particles[slot].width == static_cast<float>(slot));
        CHECK(particles[slot].age == near(0.07, 1e-6));
    }
    CHECK(
        play(in_system("<PointEmitter MaxParticles='300' LifeSpan='0.05..2'/>"), 7.3, fps).size() ==
        300);
}

TEST_CASE("A population is reborn at most once a step, and only while it may be") {
    const Particles brief = emit("<PointEmitter MaxParticles='1' LifeSpan='0.001'/>", 1.0005);
    REQUIRE(brief.size() == 1);
    CHECK(brief[0].id == 60);
    CHECK(emit("<PointEmitter MaxParticles='5' LifeSpan='0.3' Regenerate='False'/>", 0.31).empty());
    CHECK(emit("<PointEmitter MaxParticles='5' LifeSpan='0.3' Duration='0.5'/>", 0.59).size() == 5);
    CHECK(emit("<PointEmitter MaxParticles='5' LifeSpan='0.3' Duration='0.5'/>", 0.61).empty());
}

TEST_CASE("A live Population thins out as particles die, and refills at once") {
    Player player(
        compile(in_system("<Parameter Name='N' Default='50'/><PointEmitter MaxParticles='50' "
                          "Population='{Binding N}'/>")));
    player.play_to(0.2).world.set(player.handle, "N", 10);
    CHECK(player.play_to(0.9).particles().size() == 50);
    CHECK(player.play_to(1.1).particles().size() == 10);
    player.world.set(player.handle, "N", 30);
    CHECK(player.play_to(1.11).particles().size() == 30);
}

TEST_CASE("Age sets the clock and not the place, and a spent life uses only its id") {
    const Particle aged =
        emit_one("Age='0.75' LifeSpan='1' Velocity='100,0' Size='{Curve 0, 100}'", 0.1);
    CHECK(aged.age == about(0.85));
    CHECK(aged.width == about(85));
    CHECK(aged.position.x == about(10));
    CHECK(emit("<PointEmitter Burst='1' Age='0.75'/>", 0.25).empty());
    const Particles odd = emit("<PointEmitter Burst='4' LifeSpan='{Expr id % 2 - 0.5}'/>");
    REQUIRE(odd.size() == 2);
    CHECK(odd[1].id == 3);
}

TEST_CASE("A time of four decimals survives a float, and the floats beside it are left alone") {
    int wrong = 0;
    for (int count = 1; count < 1'000'000; count += 7) {
        const double written = count / 1e4;
        const auto stored = static_cast<float>(written);
        const float next = std::nextafter(stored, 1e9F);
        if (graph::intended(stored) != written || graph::intended(next) != next) ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("Forever keeps t at 0, and long lives keep exact ages") {
    const Particle immortal = emit_one("LifeSpan='Forever' Size='{Curve 3, 9}'", 100);
    CHECK(immortal.width == 3);
    CHECK(immortal.age == 100);
    CHECK(is_finite(immortal));
    const Particle old = emit_one("LifeSpan='40..40.001' Size='{Curve 0, 100}'", 30);
    CHECK(old.width == about(75));
}

}  // namespace mote::test
