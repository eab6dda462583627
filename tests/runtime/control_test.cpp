// What a game does to an instance while it plays.
#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

constexpr const char* gun =
    "<PointEmitter Name='shot' X='10' Speed='100' Angle='0' LifeSpan='5'><Burst Count='1' "
    "Trigger='fire' Repeat='2' Interval='0.5'/></PointEmitter>";

bool is_at(const Particle& particle, glm::vec3 place) {
    UNSCOPED_INFO(particle.position.x << ", " << particle.position.y << ", "
                                      << particle.position.z);
    return glm::distance(particle.position, place) < 2e-3F;
}

}  // namespace

TEST_CASE("A flip turns new and local particles at once, and leaves the rest in place") {
    const std::string stepped =
        GENERATE("", "<Force Value='{Expr vec(0, position.x * 0.000001)}'/>");
    const std::string jet =
        "Rate='10' X='10' Velocity='100,0' LifeSpan='9'>" + stepped + "</PointEmitter>";
    Player player(compile(in_system("<PointEmitter " + jet + "<PointEmitter Space='Local' " + jet)),
                  {.position = {500, 0, 0}});
    REQUIRE(player.play_to(0.25).world.set_scale(player.handle, {-2, 2, 2}));
    const Particles all = player.play_to(0.45).particles();
    REQUIRE(all.size() == 10);
    for (const Particle& particle : all) {
        const float way = 10 + 100 * particle.age;
        CHECK(is_at(particle,
                    {500 + (particle.emitter == 0 && particle.id < 3 ? way : -2 * way), 0, 0}));
    }
    CHECK_FALSE(player.world.set_scale(player.handle, {NAN, 1, 1}));
}

TEST_CASE("A trigger, an emit and a teleport take a place and a direction") {
    Player player(compile(in_system(gun)));
    World& world = player.world;
    SECTION("A trigger keeps them for all its rounds, and does not move the instance") {
        REQUIRE(world.trigger(player.handle, "fire", {5, 5, 0}, glm::vec3(0, 3, 0)));
        REQUIRE(world.trigger(player.handle, "fire"));
        const Particles shots = player.play_to(1).particles();
        REQUIRE(shots.size() == 4);
        CHECK(is_at(shots[0], {5, 115, 0}));
        CHECK(is_at(shots[1], {110, 0, 0}));
        CHECK(is_at(shots[2], {5, 65, 0}));
        CHECK(is_at(shots[3], {60, 0, 0}));
    }
    SECTION("An emit") {
        REQUIRE(world.emit(player.handle, "shot", 1, {5, 5, 0}, glm::vec3(-3, 4, 0)));
        CHECK(is_at(player.play_to(1).particles().at(0), {5 - 66, 5 + 88, 0}));
    }
    SECTION("Even where the instance is flipped") {
        world.set_scale(player.handle, {-1, 1, 1});
        world.trigger(player.handle, "fire", {5, 5, 0}, glm::vec3(0, 1, 0));
        CHECK(is_at(player.play_to(0.25).particles().at(0), {5, 5 + 35, 0}));
    }
    SECTION("A teleport") {
        REQUIRE(world.teleport(player.handle, {5, 5, 0}, glm::vec3(0, -1, 0)));
        world.trigger(player.handle, "fire");
        CHECK(is_at(player.play_to(0.25).particles().at(0), {5, 5 - 35, 0}));
    }
    CHECK_FALSE(world.trigger(player.handle, "fire", {0, 0, 0}, glm::vec3(NAN, 0, 0)));
}

TEST_CASE("In 3D a direction is where +x points, with y kept up") {
    Player player(
        compile(in_system("<PointEmitter Position='1,2,0' LifeSpan='5'><Burst Count='1' "
                          "Trigger='fire'/></PointEmitter>",
                          "Dimensions='3'")));
    player.world.trigger(player.handle, "fire", {0, 0, 0}, glm::vec3(0, 0, 5));
    player.world.trigger(player.handle, "fire", {0, 0, 0}, glm::vec3(3, 4, 0));
    const Particles shots = player.play_to(0.1).particles();
    CHECK(is_at(shots.at(0), {0, 2, 1}));
    CHECK(is_at(shots.at(1), {0.6 - 1.6, 0.8 + 1.2, 0}));
}

TEST_CASE("A tint, a layer and hiding change what is drawn, and survive a snapshot") {
    const Effect effect =
        compile(in_system("<PointEmitter Burst='1' LifeSpan='9' Layer='1' "
                          "Color='#FFC86432'><Trail/></PointEmitter>"));
    Player player(effect, {.tint = {255, 0, 0, 255}});
    CHECK(player.sprites().at(0).color == Color{200, 0, 0, 255});
    player.world.set_tint(player.handle, {128, 255, 255, 51});
    player.world.set_layer(player.handle, 4);
    player.world.set_visible(player.handle, false);
    const std::vector<std::byte> saved = snapshot_of(player.world);
    player.world = World();
    REQUIRE(player.world.restore(saved, {&effect, 1}));
    CHECK(player.sprites().empty());
    player.world.set_visible(player.handle, true);
    CHECK(is_close(player.sprites().at(0).color, {100, 100, 50, 51}));
    DrawList list;
    player.world.collect(list);
    CHECK(list.batches().back().layer == 5);
}

TEST_CASE("A group is stopped and killed as one") {
    const Effect effect = compile(in_system("<PointEmitter Rate='10'/>"));
    World world;
    const Handle stopped = world.spawn(effect, {.group = Group{1}}),
                 killed = world.spawn(effect, {.group = Group{2}}), other = world.spawn(effect);
    world.stop(Group{1});
    world.kill(Group{2});
    CHECK(world.alive(stopped));
    CHECK_FALSE(world.alive(killed));
    world.update(1.5);
    CHECK_FALSE(world.alive(stopped));
    CHECK(world.alive(other));
    CHECK(world.events().size() == 2);
}

TEST_CASE("A HostEmitter uses the game's points, which may change and are saved") {
    const Effect effect = compile(in_system(
        "<HostEmitter Name='skin' Rate='100' LifeSpan='9' Direction='Outward' Speed='10'/>"));
    const std::array<ShapePoint, 2> first{
        {{{5, 0, 0}, {0, 2, 0}, {255, 0, 0, 255}}, {{-5, 0, 0}, {0, -1, 0}, {0, 0, 255, 255}}}};
    const NamedShape shape{"skin", first};
    Player player(effect, {.position = {100, 0, 0}, .shapes = {&shape, 1}});
    for (const Particle& particle : player.play_to(0.995).particles()) {
        const float side = particle.color == Color{255, 0, 0, 255} ? 1 : -1;
        CHECK(is_at(particle, {100 + 5 * side, 10 * side * particle.age, 0}));
    }
    CHECK(share(player.particles(), [](const Particle& p) { return p.color.b == 255; }) ==
          near(0.5, 0.15));

    const ShapePoint second{{0, 50, 0}};
    REQUIRE(player.world.set_shape(player.handle, "skin", {&second, 1}));
    REQUIRE(player.world.restore(snapshot_of(player.world)));
    const Particle latest = player.play_to(1.095).particles().back();
    CHECK(is_at(latest, {100, 50 + 10 * latest.age, 0}));
    REQUIRE(player.world.set_shape(player.handle, "skin", {}));
    CHECK(player.play_to(2).particles().size() == 110);
    CHECK(player.world.set_shape(player.handle, "hide", {}).error().code == ErrorCode::UnknownName);
}

}  // namespace mote::test
