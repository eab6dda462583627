// Handles, parameters and the world's budget.
#include "tests/support/effects.hpp"

namespace mote::test {

TEST_CASE("A stale handle does nothing, even when its slot is in use again") {
    const Effect effect = compile(in_system("<PointEmitter Rate='10' Speed='5..9'/>"));
    World world;
    const Handle old = world.spawn(effect, {.scale = glm::vec3(3)});
    world.update(0.5);
    REQUIRE(world.kill(old));
    CHECK(world.particle_count() == 0);

    const Handle fresh = world.spawn(effect, {.seed = 1});
    for (const Handle stale : {old, Handle{}, Handle{99, 1}}) {
        CHECK(!world.alive(stale));
        CHECK(world.move(stale, {9, 9, 0}).error().code == ErrorCode::StaleHandle);
        CHECK(!world.stop(stale));
        CHECK(!world.kill(stale));
        CHECK(world.particles(stale).empty());
    }
    world.update(0.5);
    CHECK(world.particles(fresh) == Player(effect).play_to(0.5).particles());
}

TEST_CASE("A stopped instance lets the living finish, and then goes") {
    const std::string emission =
        GENERATE("Rate='10'", "MaxParticles='10'", "Burst='5' Duration='0.6' Loop='True'");
    Player player(compile(in_system("<PointEmitter LifeSpan='2' " + emission + "/>")));
    player.play_to(1).world.stop(player.handle);
    CHECK(player.play_to(1.9).particles().size() == 10);
    CHECK(player.world.alive(player.handle));
    CHECK(player.play_to(3.02).world.statistics().instances == 0);
}

TEST_CASE("Values that are not finite are refused") {
    const Effect effect = compile(
        in_system("<Parameter Name='S' Default='1'/><PointEmitter Rate='10' Size='{Binding S}'/>"));
    Player player(effect);
    World& world = player.world;
    CHECK(!world.alive(world.spawn(effect, {.position = {NAN, 0, 0}})));
    CHECK(!world.alive(world.spawn(effect, {.parameters = {{"T", 1}}})));
    CHECK(World::check(effect, {.parameters = {{"T", 1}}}).error().code == ErrorCode::UnknownName);
    CHECK(!world.move(player.handle, {INFINITY, 0, 0}));
    CHECK(!world.teleport(player.handle, {NAN, 0, 0}));
    CHECK(!world.set(player.handle, "S", NAN));
    CHECK(player.play_to(0.5).particles() == Player(effect).play_to(0.5).particles());
}

TEST_CASE("Parameters of each type are live, clamped and checked") {
    Player player(compile(in_system(R"(
        <Parameter Name='Big' Default='2' Min='1' Max='5'/><Parameter Name='Shift' Default='1,2'/>
        <Parameter Name='Tint' Default='Red'/><Parameter Name='Turned' Default='False'/>
        <PointEmitter Burst='1' Size='{Binding Big}' Offset='{Binding Shift}' Color='{Binding Tint}' Rotation='{Expr Turned ? 9 : 0}'/>)")),
                  {.parameters = {{"Big", 3}}});
    CHECK(player.particles().at(0).width == 3);
    CHECK(player.particles().at(0).color == Color{255, 0, 0, 255});
    World& world = player.world;
    CHECK(world.set(player.handle, "Big", 99));
    CHECK(world.set(player.handle, "Shift", glm::vec3(7, 8, 0)));
    CHECK(world.set(player.handle, "Tint", Color{1, 2, 3, 4}));
    CHECK(world.set(player.handle, "Turned", true));
    CHECK(world.set(player.handle, "Tint", 1).error().message ==
          "'Tint' is a colour, not a number");
    CHECK(world.set(player.handle, "Small", 1).error().code == ErrorCode::UnknownName);
    const Particle particle = player.particles().at(0);
    CHECK(particle.width == 5);
    CHECK(particle.position == glm::vec3(7, 8, 0));
    CHECK(particle.color == Color{1, 2, 3, 4});
    CHECK(particle.rotation == 9);
}

TEST_CASE("A parameter at the birth stage is read once, at the birth") {
    Player player(
        compile(in_system("<Parameter Name='V' Default='10'/><PointEmitter Rate='2' Angle='0' "
                          "Speed='{Binding V}' Size='{Expr birth(V)}'/>")));
    player.play_to(0.25).world.set(player.handle, "V", 20);
    const Particles particles = player.play_to(0.75).particles();
    CHECK(particles.at(0).velocity.x == 10);
    CHECK(particles.at(0).width == 10);
    CHECK(particles.at(1).velocity.x == 20);
}

TEST_CASE("A world parameter is one value for all who declare it, now and later") {
    const auto with_scope = [](const std::string& scope) {
        return compile(in_system("<Parameter Name='G' Default='0,0' Scope='" + scope +
                                 "'/><PointEmitter Burst='1' Gravity='{Binding G}'/>"));
    };
    World world;
    const Handle before = world.spawn(with_scope("World"));
    const Handle own = world.spawn(with_scope("Instance"));
    REQUIRE(world.set("G", glm::vec3(0, 80, 0)));
    REQUIRE(world.set("G", true));
    const Handle after = world.spawn(with_scope("World"));
    world.update(0.5);
    CHECK(world.particles(before).at(0).position.y == about(10));
    CHECK(world.particles(after).at(0).position.y == about(10));
    CHECK(world.particles(own).at(0).position.y == 0);
}

TEST_CASE("A point in the world's frame stays there wherever the effect is") {
    const Effect effect =
        compile(in_system("<Parameter Name='At' Default='70,5' Space='World'/><PointEmitter "
                          "Burst='1' Position='{Binding At}'/>"));
    const Particle particle =
        Player(effect, {.position = {9, -300, 0}, .angle = 40, .scale = {2, -3, 1}})
            .particles()
            .at(0);
    CHECK(particle.position.x == about(70));
    CHECK(particle.position.y == about(5));
}

TEST_CASE("A stated velocity is what births inherit, between the owner's ticks too") {
    Player player(compile(in_system("<PointEmitter Rate='500' InheritVelocity='1'/>")),
                  {.velocity = {300, 0, 0}});
    for (int tick = 1; tick <= 30; ++tick) {
        player.world.move(player.handle, {5 * tick, 0, 0}, {.velocity = glm::vec3(300, 0, 0)});
        player.play_to(tick / 60.0, 240);
    }
    CHECK(share(player.particles(), [](auto& p) { return p.velocity.x == 300; }) == 1);
}

TEST_CASE("The world's budget drops births, and a population recovers from it") {
    Player player(compile(in_system("<PointEmitter Burst='80' LifeSpan='0.5'/><PointEmitter "
                                    "MaxParticles='50' LifeSpan='9'/>")),
                  {}, {.max_particles = 100});
    CHECK(player.world.particle_count() == 100);
    CHECK(player.world.statistics().dropped_births == 30);
    CHECK(player.play_to(0.6).world.particle_count() == 50);
}

TEST_CASE("Storage grows past what was inferred") {
    Player player(compile(in_system("<Parameter Name='R'/><PointEmitter Rate='{Binding R}' "
                                    "Size='{Expr id}' LifeSpan='9'/>")),
                  {.parameters = {{"R", 20'000}}});
    const Particles particles = player.play_to(1).particles();
    CHECK(particles.size() == 20'000);
    CHECK(share(particles, [](auto& p) { return p.width == static_cast<float>(p.id); }) == 1);
}

}  // namespace mote::test
