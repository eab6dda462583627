// Long updates, prewarming and old instances.

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

constexpr double week = 7 * 24 * 3600;
const WorldOptions in_a_game;

}  // namespace

TEST_CASE("One long update leaves the particles evenly aged") {
    Player player(compile(in_system("<PointEmitter Rate='100' LifeSpan='1'/>")), {}, in_a_game);
    // Simulating a billion seconds would never end, and dropping them would leave other ids.
    const double seconds = GENERATE(600, 1e9);
    REQUIRE(player.world.update(seconds));
    const Particles particles = player.particles();
    REQUIRE(particles.size() == 100);
    CHECK(particles.back().id == static_cast<std::uint32_t>(std::llround(seconds * 100) - 1));
    for (std::size_t i = 0; i < 100; ++i)
        CHECK(particles[i].age == near(1 - 0.01 * static_cast<double>(i), 1e-5));
    CHECK(player.world.statistics().dropped_seconds == 0);
}

TEST_CASE("Skipping time gives the same bits as playing it") {
    const std::string emitter =
        GENERATE("<PointEmitter Rate='33.3' LifeSpan='0.2..1.7' Speed='9..90' Gravity='0,50'/>",
                 "<CircleEmitter Rate='70' Delay='0.31' LifeSpan='0.9' "
                 "Drag='1'><Turbulence/></CircleEmitter>",
                 "<PointEmitter Rate='7' Burst='3' Duration='0.37' Loop='True' Speed='5' "
                 "Wind='{Expr vec(sin(time), 0)}' Drag='2'/>",
                 "<PointEmitter Duration='1.1' Loop='True' Speed='5'><Burst Time='0.2' Count='2' "
                 "Repeat='9' Interval='0.13'/></PointEmitter>",
                 "<PointEmitter Speed='5'><Burst Time='3' Count='2' Repeat='Forever' "
                 "Interval='0.21'/></PointEmitter>",
                 "<PointEmitter Rate='50' Duration='39.5' Speed='5'/>");
    CAPTURE(emitter);
    const Effect effect = compile(in_system(emitter));
    Player skipped(effect, {}, in_a_game);
    skipped.world.update(0.4567);
    skipped.world.update(39.6);
    const Particles played = Player(effect).play_to(40.0567).particles();
    CHECK(!played.empty());
    CHECK(skipped.particles() == played);
    CHECK(skipped.world.statistics().dropped_seconds == 0);
}

TEST_CASE("Time that cannot be skipped is dropped and reported") {
    const std::string emitter = GENERATE("<PointEmitter MaxParticles='9' LifeSpan='0.3..0.9'/>",
                                         "<PointEmitter Rate='{Expr 9 + sin(time)}'/>",
                                         "<PointEmitter Rate='90' MaxParticles='9'/>",
                                         "<PointEmitter Rate='1' LifeSpan='Forever'/>");
    const Effect effect = compile(in_system(emitter));
    Player player(effect, {}, in_a_game);
    player.world.update(600);
    CHECK(player.world.statistics().dropped_seconds == 590);
    CHECK(player.particles() == Player(effect).play_to(10).particles());
}

TEST_CASE("A negative or non-finite update is refused and changes nothing") {
    Player player(compile(in_system("<PointEmitter Rate='100' Speed='10'/>")));
    const Particles before = player.play_to(0.5).particles();
    const double seconds = GENERATE(-0.1, NAN, INFINITY);
    const Status status = player.world.update(seconds);
    CHECK(!status);
    CHECK(status.error().code == ErrorCode::InvalidArgument);
    CHECK(player.particles() == before);
}

TEST_CASE("A prewarmed effect is in full flow in its first frame") {
    const Player player(
        compile(in_system("<PointEmitter Rate='100' LifeSpan='2'/>", "Prewarm='600'")), {},
        in_a_game);
    CHECK(player.sprites().size() == 200);
    CHECK(player.particles().back().id == 59'999);
    CHECK(player.world.statistics().dropped_seconds == 0);
}

TEST_CASE("A week-old instance keeps its rate") {
    Player player(compile(in_system("<PointEmitter Rate='60' LifeSpan='20'/>")));
    const std::uint32_t before = player.play_to(week, 1 / week).particles().back().id;
    CHECK(player.play_to(week + 10, 144).particles().back().id - before == 600);
}

TEST_CASE("A week-old instance still follows the clock smoothly") {
    Player player(
        compile(in_system(R"(<PointEmitter Rate='1' LifeSpan='2' X='{Expr 100 * sin(time)}'
        Offset='{Expr vec(0, 100 * sin(time * 3 + id % 2))}' Size='{Expr 9 + noise(time * 2 + id % 2)}'/>)")));
    player.play_to(week + 0.001, 1 / week);
    float last_size = player.particles().back().width;
    for (int frame = 1; frame < 100; ++frame) {
        const double time = week + 0.001 + frame / 250.0;
        const Particle particle = player.play_to(time, 250).particles().back();
        CHECK(particle.position.x == about(100 * std::sin(week)));
        CHECK(particle.position.y == about(100 * std::sin(time * 3)));
        // The noise spans 2 in a cell, and its steepest slope is 15/8 of the mean.
        CHECK(std::fabs(particle.width - std::exchange(last_size, particle.width)) <
              2 * 1.875 * 2 / 250 + 1e-3);
    }
}

TEST_CASE("Turbulence evolves as smoothly after a week as on the first day") {
    const Effect effect =
        compile(in_system("<PointEmitter Rate='0.5' LifeSpan='2' Mass='1e4' X='7'><Turbulence "
                          "Strength='1e4'/></PointEmitter>"));
    Player player(effect);
    glm::vec3 velocity = player.play_to(week + 0.5, 1 / week).particles().back().velocity;
    std::vector<float> forces;
    for (int step = 1; step <= 60; ++step) {
        const glm::vec3 next = player.play_to(week + 0.5 + step / 60.0).particles().back().velocity;
        forces.push_back((next - std::exchange(velocity, next)).x * 60);
    }
    // A clock in floats would hold the force still for steps on end, and then jump.
    for (std::size_t i = 2; i < forces.size(); ++i)
        CHECK(std::fabs(forces[i] - 2 * forces[i - 1] + forces[i - 2]) < 0.02);
    CHECK(std::ranges::max(forces) - std::ranges::min(forces) > 0.2);
}

TEST_CASE("A life too long to replay is not skipped by") {
    Player player(
        compile(in_system("<PointEmitter Rate='1' LifeSpan='1e6'><Vortex/></PointEmitter>")), {},
        in_a_game);
    player.world.update(1e6);
    CHECK(player.world.statistics().dropped_seconds == 1e6 - 10);
}

TEST_CASE("A prewarm and a seek are played in full whatever max_catch_up is, and report how far") {
    struct Bar : Profiler {
        void enter(Work, std::uint64_t, std::uint32_t) override {}
        void leave() override {}
        void replayed(double seconds, double total) override { shares.push_back(seconds / total); }
        std::vector<double> shares;
    } bar;
    const std::string emitter = "<PointEmitter Rate='{Expr 20 + 5 * sin(time)}' LifeSpan='30'/>";
    const Player prewarmed(compile(in_system(emitter, "Prewarm='30'")), {}, {.profiler = &bar});
    CHECK(static_cast<double>(prewarmed.particles().size()) ==
          near(20 * 30 + 5 * (1 - std::cos(30)), 1));
    CHECK(bar.shares.size() >= 10);
    CHECK(std::ranges::is_sorted(bar.shares));
    CHECK(bar.shares.back() == 1);

    Player player(compile(in_system(emitter)), {}, {.max_catch_up = 0.1});
    REQUIRE(player.world.seek(player.handle, 30));
    CHECK(player.particles() == prewarmed.particles());
    CHECK(player.world.statistics().dropped_seconds == 0);
    CHECK(player.world.seek(player.handle, 1e9).error().code == ErrorCode::InvalidArgument);
    CHECK(player.world.time(player.handle) == 30);
}

TEST_CASE("Dropped time does not speed the effect up") {
    Player player(compile(in_system("<PointEmitter MaxParticles='1' InheritVelocity='1'/>")), {},
                  in_a_game);
    player.world.move(player.handle, {2000, 0, 0});
    player.world.update(20);
    CHECK(player.particles().at(0).velocity.x == about(100));
}

}  // namespace mote::test
