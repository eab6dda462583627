// How instances begin and end, and what a game can make them do in between.
#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// Plays for that long, and returns the Finished events.
std::vector<Event> finishes_within(World& world, double seconds, double fps = 60) {
    std::vector<Event> finishes;
    for (double played = 0; played < seconds - 1e-9; played += 1 / fps) {
        world.update(std::min(1 / fps, seconds - played));
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::Finished) finishes.push_back(event);
        }
    }
    return finishes;
}

Effect late_family() {
    return compile(in_system(R"(
        <PointEmitter Burst='1' Delay='0.5' LifeSpan='1'><OnDeath Emit='child' Count='3'/></PointEmitter>
        <PointEmitter Name='child' LifeSpan='2'/>)"));
}

}  // namespace

TEST_CASE("An instance finishes once, when its last descendant has died") {
    const Effect effect = late_family();
    for (const double fps : frame_rates) {
        World world;
        const Handle handle = world.spawn(effect, {.position = {3, 4, 0}, .user_data = 77});
        for (const double stretch : {0.25, 1.35, 1.8}) {
            CHECK(finishes_within(world, stretch, fps).empty());
            CHECK(world.alive(handle));
        }
        const std::vector<Event> finishes = finishes_within(world, 0.2, fps);
        REQUIRE(finishes.size() == 1);
        CHECK(finishes[0].instance == handle);
        CHECK(finishes[0].user_data == 77);
        CHECK(finishes[0].position == glm::vec3(3, 4, 0));
        CHECK(!world.alive(handle));
        CHECK(finishes_within(world, 1, fps).empty());
    }
}

TEST_CASE("An instance also finishes once when it is stopped, killed or culled by the budget") {
    const Effect effect = late_family();
    const Effect urgent = compile(in_system("<PointEmitter Burst='3' LifeSpan='99'/>"));
    const std::vector<std::function<void(World&, Handle)>> endings{
        [](World& world, Handle handle) { world.stop(handle); },
        [](World& world, Handle handle) { world.kill(handle); },
        [](World& world, Handle handle) { world.stop(handle), world.kill(handle); },
        [](World& world, Handle handle) { world.kill(handle), world.kill(handle); },
        [&](World& world, Handle /*handle*/) { world.spawn(urgent, {.priority = 1}); }};
    for (const auto& end : endings) {
        for (const double when : {0.0, 1.0, 2.0}) {
            World world({.max_particles = 3});
            const Handle handle = world.spawn(effect);
            world.update(when);
            end(world, handle);
            const std::vector<Event> finishes = finishes_within(world, 4, 10);
            REQUIRE(finishes.size() == 1);
            CHECK(finishes[0].instance == handle);
        }
    }
}

TEST_CASE("Stopped smoke has no births, loses nothing early, and gives its slot back") {
    const Effect smoke = compile(in_system("<PointEmitter Rate='100' LifeSpan='2'/>"));
    for (const double fps : frame_rates) {
        Player player(smoke);
        player.play_to(1, fps).world.stop(player.handle);
        CHECK(player.play_to(1.995, fps).particles().size() == 100);
        CHECK(player.play_to(2.495, fps).particles().size() == 50);
        CHECK(!player.play_to(3.02, fps).world.alive(player.handle));
        CHECK(player.world.statistics().particle_bytes == 0);
        CHECK(player.world.spawn(smoke).slot == player.handle.slot);
    }
}

TEST_CASE("A reused slot keeps nothing of the instance before") {
    const Effect effect = compile(in_system(R"(<Parameter Name='Tint' Default='White'/>
        <PointEmitter Rate='90' Speed='5..90' Color='{Binding Tint}'><Trail/></PointEmitter>)"));
    World world;
    const Handle old = world.spawn(
        effect, {.scale = {-3, 3, 1}, .parameters = {{"Tint", Color{255, 0, 0}}}, .layer = 4});
    world.set_time_scale(old, 3);
    world.update(0.3);
    world.set_visible(old, 0, false);
    world.teleport(old, {9, 9, 0});
    world.set_paused(old, true);
    world.kill(old);

    const Handle next = world.spawn(effect, {.seed = 1});
    REQUIRE(next.slot == old.slot);
    CHECK(!world.set(old, "Tint", Color{}));
    CHECK(!world.set_paused(old, true));
    CHECK(!world.seek(old, 5));
    world.update(0.5);
    CHECK((drawn_bytes(world) == drawn_bytes(Player(effect).play_to(0.5).world)));
}

TEST_CASE("A started instance goes on, and does not make up for the time that it stood") {
    // Births in the first quarter second and in the third.
    const auto [emission, births] = GENERATE(
        table<std::string, std::size_t>({{"Rate='100'", 25 + 25},
                                         {"Rate='100' MaxParticles='99' Throttle='True'", 25 + 25},
                                         {"Burst='5' Duration='0.2' Loop='True'", 10 + 5}}));
    const Effect effect = compile(in_system("<PointEmitter LifeSpan='9' " + emission + "/>"));
    for (const double fps : frame_rates) {
        Player player(effect);
        player.play_to(0.245, fps).world.stop(player.handle);
        REQUIRE(player.play_to(0.495, fps).world.start(player.handle));
        const Particles particles = player.play_to(0.745, fps).particles();
        CHECK(particles.size() == births);
        CHECK(share(particles, [](auto& p) { return p.age > 0.25 && p.age < 0.5; }) == 0);
    }
}

TEST_CASE("A population that is started again fills its empty slots") {
    Player player(
        compile(in_system("<PointEmitter MaxParticles='9' LifeSpan='{Expr 0.1 + index}'/>")));
    player.world.stop(player.handle);
    CHECK(player.play_to(3.5).particles().size() == 5);
    player.world.start(player.handle);
    CHECK(player.play_to(3.55).particles().size() == 9);
}

TEST_CASE("A persistent instance waits until it is stopped") {
    World world;
    const Handle handle = world.spawn(
        compile(in_system("<PointEmitter Burst='2' LifeSpan='0.1'/>")), {.persistent = true});
    CHECK(finishes_within(world, 2).empty());
    CHECK(world.particle_count() == 0);
    world.stop(handle);
    CHECK(finishes_within(world, 0.1).size() == 1);
}

TEST_CASE("The game can emit particles at a point, with their children") {
    Player player(compile(in_system(R"(
        <PointEmitter Name='spark' Burst='1' Delay='9' X='2' Velocity='10,0'><OnBirth Emit='puff' Count='2'/></PointEmitter>
        <PointEmitter Name='puff'/>)")));
    World& world = player.play_to(0.11).world;
    REQUIRE(world.emit(player.handle, "spark", 3, {100, 50, 0}));
    REQUIRE(world.emit(player.handle, "puff", 4, {-7, 0, 0}));
    CHECK(world.emit(player.handle, "smoke", 1, {}).error().code == ErrorCode::UnknownName);
    CHECK(world.particle_count() == 3 + 6 + 4);
    const Particles particles = player.play_to(0.61).particles();
    CHECK(particles.at(2).position.x == about(107));
    CHECK(particles.at(2).age == about(0.5));
    CHECK(particles.at(3).position == glm::vec3(102, 50, 0));
    CHECK(particles.at(12).position == glm::vec3(-7, 0, 0));

    // As with a trigger.
    world.stop(player.handle);
    world.emit(player.handle, "spark", 3, {});
    world.emit(player.handle, "puff", 3, {});
    CHECK(world.particle_count() == 13);
}

TEST_CASE("An emitter that had nothing left to do gives what it emits the forces of the moment") {
    const std::string event = GENERATE("", "<OnDeath Event='gone'/>");
    const Effect effect = compile(in_system(
        "<Parameter Name='G' Default='0,0'/><PointEmitter Name='e' Burst='1' LifeSpan='0.6' "
        "Gravity='{Binding G}' Drag='{Expr time gt 1 ? 0 : 5}'>" +
            event + "</PointEmitter>",
        "StepRate='2'"));
    for (const double fps : {0.1, 10.0, 144.0}) {
        Player player(effect, {.persistent = true});
        player.play_to(1.3, fps).world.set(player.handle, "G", glm::vec3(0, 100, 0));
        player.play_to(3.1, fps).world.emit(player.handle, "e", 1, {});
        CHECK(player.play_to(3.3, fps).particles().at(0).position.y == about(50 * 0.2 * 0.2));
        CHECK(player.play_to(3.6, fps).particles().at(0).position.y == about(50 * 0.5 * 0.5));
    }
}

TEST_CASE("Shifting the origin moves everything by just that, with no births") {
    const Effect effect =
        compile(in_system(R"(<Parameter Name='At' Default='0,0' Space='World' Scope='World'/>
        <PointEmitter Rate='20' RatePerDistance='1' Speed='50' InheritVelocity='1' LifeSpan='0.4'>
          <Attractor Position='{Binding At}'/><PlaneCollider Position='0,9'/><Trail/><OnDeath Event='gone'/>
        </PointEmitter>)"));
    const glm::vec3 offset(4096, -512, 0);
    Player still(effect);
    Player shifted(effect);
    for (Player* player : {&still, &shifted}) {
        player->world.set("At", glm::vec3(30, 0, 0));
        player->play_to(0.305);
    }
    shifted.world.shift_origin(offset);
    shifted.world.move(shifted.handle, offset);
    const Particles expected = still.play_to(0.62).particles();
    const Particles particles = shifted.play_to(0.62).particles();
    REQUIRE(particles.size() == expected.size());
    for (std::size_t i = 0; i < particles.size(); ++i) {
        CHECK(particles[i].position == expected[i].position + offset);
        CHECK(particles[i].velocity == expected[i].velocity);
    }
    CHECK(shifted.sprites().back().x == still.sprites().back().x + offset.x);
    CHECK(shifted.quads().back()[0].y == near(still.quads().back()[0].y + offset.y, 0.01));
    CHECK(shifted.events.at(0).position == still.events.at(0).position + offset);
    CHECK(shifted.world.bounds(shifted.handle)->min ==
          still.world.bounds(still.handle)->min + offset);
}

TEST_CASE("An effect may be unloaded while it plays, and its last events can still be read") {
    World world;
    world.spawn(
        compile(in_system("<PointEmitter Burst='1' LifeSpan='0.5'><OnDeath Event='a name too long "
                          "for a small string'/></PointEmitter>")));
    world.update(0.4);
    DrawList list;
    world.collect(list);
    CHECK(list.sprite_count() == 1);
    world.update(0.2);
    world.collect(list);
    CHECK(world.statistics().instances == 0);
    REQUIRE(world.events().size() == 2);
    CHECK(world.events()[0].name == "a name too long for a small string");
    CHECK(world.events()[1].kind == EventKind::Finished);
}

}  // namespace mote::test
