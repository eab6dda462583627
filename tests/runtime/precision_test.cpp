// Far from the origin, and long after the start.
#include <numbers>

#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("A slow particle moves as far at a distance from the origin as near it") {
    const auto [kind, parts] = GENERATE(table<std::string, std::string>({
        {"PointEmitter Burst='1'", "<Force Value='{Expr vec(0, 0.01 * sin(time))}'/>"},
        {"PointEmitter Burst='1' Gravity='0,50'", "<PlaneCollider Friction='0' Restitution='0'/>"},
        {"MeatballEmitter Burst='3' SpringConstant='0' DampeningConstant='0'", ""},
    }));
    const bool is_spawned_there = GENERATE(false, true);
    CAPTURE(kind, is_spawned_there);
    Player player(compile(in_system("<" + kind + " LifeSpan='20' Velocity='0.2,0' X='" +
                                    (is_spawned_there ? "0" : "100000") + "'>" + parts + "</" +
                                    kind.substr(0, kind.find(' ')) + ">")),
                  {.position = {is_spawned_there ? 100'000 : 0, 0, 0}});
    const float start = player.particles().at(0).position.x;
    CHECK(start == near(100'000, 20));
    CHECK(player.play_to(10).particles().at(0).position.x - start == near(2, 0.008));
}

TEST_CASE("What turns with a particle's age is as smooth after a week as at first") {
    constexpr double week = 7 * 24 * 3600;
    // An edit gives it that age without playing the week.
    const Effect young = compile(in_system("<PointEmitter Rate='1'/>"));
    const Effect effect = compile(in_system(R"(
        <PointEmitter Burst='1' LifeSpan='Forever' Spin='360' Offset='{Expr vec(100 * sin(age), 0)}'/>
        <PointEmitter Burst='1' LifeSpan='Forever' Rotation='{Expr age * 360}' Offset='{Expr polar(100, age * 90)}'/>
        <PointEmitter Burst='1' LifeSpan='Forever' Spin='360' Offset='{Expr vec(100 * sin(time * (id + 2)), 0)}'>
          <PlaneCollider Position='0,50'/></PointEmitter>)"));
    Player player(young);
    player.world.update(week);
    player.world.reload(young, effect);
    Particles last = player.particles();
    REQUIRE(last.size() == 3);
    for (int frame = 1; frame <= 20; ++frame) {
        player.world.update(1.0 / 60);
        const double age = week + frame / 60.0;
        const Particles now = player.particles();
        for (std::size_t i = 0; i < now.size(); ++i)
            CHECK(std::remainder(now[i].rotation - last[i].rotation, 360) == about(6));
        CHECK(now[0].position.x == about(100 * std::sin(age)));
        CHECK(now[1].position.x == about(100 * std::cos(age * std::numbers::pi / 2)));
        CHECK(now[2].position.x == about(100 * std::sin(2 * age)));
        last = now;
    }
}

}  // namespace mote::test
