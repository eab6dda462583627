// Pausing, scaling, seeking and reloading.
#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

Effect comets(const std::string& attributes = {}) {
    return compile(in_system(R"(<Parameter Name='Big' Default='2'/>
        <PointEmitter Rate='30' Speed='200' Size='{Binding Big}' LifeSpan='0.9' )" +
                             attributes + R"(>
          <Turbulence/><Trail Time='0.5'/><OnBirth Event='born'/>
        </PointEmitter>)"));
}

}  // namespace

TEST_CASE("At a time scale of 0, or paused, an instance keeps the same vertex bytes") {
    const std::function<void(World&, Handle)> freeze = GENERATE(
        as<std::function<void(World&, Handle)>>(),
        [](World& world, Handle handle) { world.set_time_scale(handle, 0); },
        [](World& world, Handle handle) { world.set_paused(handle, true); },
        [](World& world, Handle) { world.set_time_scale(Group{}, 0); },
        [](World& world, Handle) { world.set_paused(Group{}, true); });
    Player player(comets("InheritVelocity='1'"));
    player.velocity = {70, 0, 0};
    const std::string before = player.play_to(0.505).bytes();
    freeze(player.world, player.handle);
    for (int i = 0; i < 1000; ++i) player.world.update(1.0 / 60);
    CHECK((player.bytes() == before));
    CHECK(player.world.time(player.handle) == 0.505);
}

TEST_CASE("Slow motion moves evenly on every frame") {
    Player player(compile(
        in_system("<PointEmitter Burst='1' Velocity='600,0'><Force Value='0,9'/></PointEmitter>")));
    player.world.set_time_scale(player.handle, 0.01);
    for (int frame = 1; frame <= 250; ++frame) {
        player.world.update(1.0 / 60);
        REQUIRE(player.sprites().at(0).x == near(0.1 * frame, 1e-4));
    }
}

TEST_CASE("An instance's clock runs at its own scale times its group's") {
    const Effect effect = compile(in_system("<PointEmitter Rate='1'/>"));
    constexpr Group level{7};
    World world;
    const Handle menu = world.spawn(effect);
    const Handle torch = world.spawn(effect, {.group = level});
    world.set_time_scale(level, 0.5);
    const Handle fuse = world.spawn(effect, {.group = level});
    world.set_time_scale(fuse, 1.0 / 7001);
    CHECK(!world.set_time_scale(level, -1));
    CHECK(!world.set_time_scale(fuse, NAN));
    for (int i = 0; i < 1000; ++i) world.update(0.002);
    world.set_paused(level, true);
    world.update(1);
    world.set_paused(level, false);
    world.update(2);
    CHECK(world.time(menu) == 5);
    CHECK(world.time(torch) == 2);
    CHECK(*world.time(fuse) == near(2.0 / 7001, 1.0 / flicks_per_second));
}

TEST_CASE("Seeking forth and back gives the same bytes as playing, and no events") {
    const Effect effect = comets();
    Player player(effect);
    for (const double time : {2.0, 1.0, 0.0, 0.333}) {
        REQUIRE(player.world.seek(player.handle, time));
        CHECK(player.world.time(player.handle) == time);
        CHECK((player.bytes() == Player(effect).play_to(time).bytes()));
        CHECK(player.world.particle_count() == player.particles().size());
        player.world.update(0);
        // But for the first birth, which was the spawn's.
        CHECK(player.world.events().size() == (time == 2 ? 1 : 0));
    }
    CHECK(!player.world.seek(player.handle, -1));
    player.world.update(0.1);
    CHECK((player.bytes() == Player(effect).play_to(0.433).bytes()));
}

TEST_CASE("A seek uses the present place and parameters, and counts from the end of the prewarm") {
    const Effect effect = compile(
        in_system("<Parameter Name='V' Default='1'/><PointEmitter Rate='10' Speed='{Binding V}'/>",
                  "Prewarm='0.35'"));
    Player player(effect);
    player.play_to(1).world.set(player.handle, "V", 50);
    player.world.move(player.handle, {8, 9, 0});
    player.world.seek(player.handle, 0.2);
    CHECK(player.particles().size() == 6);
    CHECK(player.particles() == Player(effect, {.position = {8, 9, 0}, .parameters = {{"V", 50}}})
                                    .play_to(0.2)
                                    .particles());
}

TEST_CASE("A reload keeps handles, clocks and set parameters, and spares other effects") {
    const Effect old = comets();
    const Effect fresh = compile(in_system(R"(
        <Parameter Name='New' Default='5'/><Parameter Name='Big' Default='3'/>
        <PointEmitter Burst='2' LifeSpan='9' Size='{Binding Big}' Rotation='{Binding New}' Speed='1..9'/>
        <PointEmitter Rate='10' LifeSpan='9'/>)"));
    Player player(old, {.parameters = {{"Big", 7}}});
    World& world = player.world;
    const Handle plain = world.spawn(old);
    const Handle stopped = world.spawn(old);
    const Handle other = world.spawn(comets("Color='Red'"));
    player.play_to(0.25).world.stop(stopped);
    const Particles others = player.play_to(0.75).world.particles(other);

    REQUIRE(world.reload(old, fresh));
    CHECK(player.particles() ==
          Player(fresh, {.parameters = {{"Big", 7}}}).play_to(0.75).particles());
    CHECK(world.particles(plain).at(0).width == 3);
    CHECK(world.particles(stopped).size() == 2 + 3);
    CHECK(world.time(stopped) == 0.75);
    CHECK(world.particles(other) == others);
    CHECK(world.statistics(old).instances == 0);
    CHECK(world.particle_count() == 10 + 10 + 5 + others.size());
    CHECK(world.set(player.handle, ParameterId("Big"), 9));
    CHECK(player.particles().at(0).width == 9);
}

TEST_CASE(
    "A reload forgets a parameter whose type has changed, and keeps emitters hidden by name") {
    const Effect old = compile(in_system(R"(<Parameter Name='P' Default='1'/>
        <PointEmitter Name='a' Burst='1' Size='{Binding P}'/><PointEmitter Name='b' Burst='2'/>)"));
    const Effect fresh = compile(in_system(R"(<Parameter Name='P' Default='Red'/>
        <PointEmitter Name='b' Burst='2'/><PointEmitter Name='a' Burst='1' Color='{Binding P}'/>)"));
    Player player(old, {.parameters = {{"P", 4}}});
    player.world.set_visible(player.handle, 1, false);
    player.world.reload(old, fresh);
    REQUIRE(player.sprites().size() == 1);
    CHECK(player.sprites()[0].color == Color{255, 0, 0, 255});
}

TEST_CASE("A ParameterId is checked as a name is") {
    constexpr ParameterId big("Big");
    Player player(comets());
    CHECK(player.world.set(player.handle, big, 6));
    CHECK(player.world.set(player.handle, big, true).error().code == ErrorCode::InvalidArgument);
    CHECK(player.world.set(player.handle, ParameterId("Small"), 1).error().code ==
          ErrorCode::UnknownName);
    CHECK(player.world.set(Handle(), big, 1).error().code == ErrorCode::StaleHandle);
    CHECK(player.particles().at(0).width == 6);
}

}  // namespace mote::test
