// Quality, priorities, and what a world says that it holds.
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

Effect lasting(const std::string& emission) {
    return compile(in_system("<PointEmitter LifeSpan='9' Speed='1..9' " + emission + "/>"));
}

Particles at_quality(const Effect& effect, float quality) {
    World world;
    world.set_quality(quality);
    const Handle handle = world.spawn(effect, {.seed = 1});
    world.update(0.9995);
    return world.particles(handle);
}

}  // namespace

TEST_CASE("Quality leaves its share of the very same particles") {
    const Effect effect = lasting(GENERATE("Rate='1000'", "Burst='1000'", "MaxParticles='1000'"));
    const Particles all = at_quality(effect, 1);
    REQUIRE(all.size() == 1000);
    for (const float quality : {0.0F, 0.1F, 0.5F}) {
        const Particles some = at_quality(effect, quality);
        CHECK(static_cast<double>(some.size()) == near(1000 * quality, 5));
        CHECK(std::ranges::all_of(some, [&](const Particle& p) { return p == all.at(p.id); }));
    }
}

TEST_CASE("Quality never kills, keeps spring groups whole, and spares what the game listens to") {
    Player player(lasting("Rate='100'"));
    player.play_to(0.495).world.set_quality(0);
    CHECK(!player.world.set_quality(1.5F));
    CHECK(!player.world.set_quality(NAN));
    CHECK(player.play_to(1).particles().size() == 50);
    CHECK(player.world.statistics().dropped_births == 0);

    const Particles goo =
        at_quality(compile(in_system("<MeatballEmitter Burst='300' LifeSpan='9'/>")), 0.5F);
    CHECK(static_cast<double>(goo.size()) == near(150, 9));
    for (std::size_t i = 0; i < goo.size(); ++i) CHECK(goo[i].id % 3 == i % 3);

    const Effect grenades = compile(in_system(R"(
        <PointEmitter Burst='50' LifeSpan='0.5'><OnDeath Emit='c'/></PointEmitter>
        <PointEmitter Name='c'><OnDeath Event='bang'/></PointEmitter>)"));
    CHECK(at_quality(grenades, 0.1F).size() == 50);
    CHECK(at_quality(lasting("MaxParticles='50' MinParticles='7'"), 0).size() == 7);
}

TEST_CASE("Quality thins a family once, whichever generation has the numbers") {
    const auto [parents, children, grandchildren] =
        GENERATE(table<int, int, int>({{1000, 10, 1}, {1, 100, 100}, {1, 1, 10'000}}));
    const Effect effect = compile(in_system(
        "<PointEmitter LifeSpan='0.1' Burst='" + std::to_string(parents) +
        "'><OnDeath Emit='b' Count='" + std::to_string(children) +
        "'/></PointEmitter><PointEmitter Name='b' LifeSpan='0.1'>" + "<OnDeath Emit='c' Count='" +
        std::to_string(grandchildren) + "'/></PointEmitter><PointEmitter Name='c'/>"));
    for (const float quality : {0.5F, 0.25F})
        CHECK(static_cast<double>(at_quality(effect, quality).size()) ==
              near(10'000 * quality, 200));
}

TEST_CASE("Parents that are older than a fall in quality have fewer children too") {
    Player player(compile(in_system(R"(<PointEmitter Burst='100' LifeSpan='Forever'>
        <WhileAlive Emit='c' Rate='100'/></PointEmitter><PointEmitter Name='c'/>)")));
    player.world.set_quality(0.25F);
    CHECK(static_cast<double>(of_emitter(player.play_to(2).particles(), 1).size()) ==
          near(2500, 200));
}

TEST_CASE("The budget takes no particle that leads to an event, up to its reserve") {
    const Effect bomb = compile(
        in_system(R"(<PointEmitter Burst='1' LifeSpan='0.2'><OnDeath Emit='c'/></PointEmitter>
        <PointEmitter Name='c' LifeSpan='0.2'><OnDeath Event='explode'/></PointEmitter><PointEmitter Burst='9'/>)"));
    World world({.max_particles = 1});
    world.spawn(bomb);
    world.spawn(bomb);
    world.spawn(lasting("Burst='9'"), {.priority = 5});
    CHECK(world.particle_count() == 2);
    world.update(0.5);
    CHECK(std::ranges::count(world.events(), "explode", &Event::name) == 2);

    const Effect flood =
        compile(in_system("<PointEmitter Burst='70000'><OnDeath Event='x'/></PointEmitter>"));
    for (const int priority : {0, 1}) world.spawn(flood, {.priority = priority});
    CHECK(world.particle_count() == 1 + 100'000);
}

TEST_CASE("With many priorities, the highest have the room") {
    const Effect effect = lasting("Burst='2'");
    World world({.max_particles = 200});
    std::map<int, Handle> by_priority;
    for (int i = 0; i < 499; ++i) {
        const int priority = i * 211 % 499 - 250;
        by_priority[priority] = world.spawn(effect, {.priority = priority});
        if (i % 97 == 0) world.update(0.01);
    }
    for (const auto& [priority, handle] : by_priority)
        CHECK(world.particles(handle).size() == (priority >= 249 - 100 ? 2 : 0));
}

TEST_CASE("Every child that WhileAlive asks for is born, or counted as dropped", "[slow]") {
    const auto [parents, rate] = GENERATE(table<int, int>({{1, 20'000}, {500, 60'000}}));
    Player player(
        compile(in_system("<PointEmitter LifeSpan='0.15' Burst='" + std::to_string(parents) +
                              "'><WhileAlive Emit='c' Rate='" + std::to_string(rate) +
                              "'/></PointEmitter>" + "<PointEmitter Name='c' LifeSpan='5'/>",
                          "StepRate='10'")));
    const Statistics statistics = player.play_to(0.2).world.statistics();
    CHECK(static_cast<double>(statistics.particles + statistics.dropped_births) ==
          near(0.15 * parents * rate, parents));
    CHECK((statistics.dropped_births > 0) == (parents > 1));
}

TEST_CASE("A full world drops the births of its own and lower priorities") {
    const Effect effect = lasting("Burst='60'");
    World world({.max_particles = 100});
    const Handle first = world.spawn(effect);
    const Handle second = world.spawn(effect);
    const Handle lesser = world.spawn(effect, {.priority = -1});
    CHECK(world.particles(first).size() == 60);
    CHECK(world.particles(second).size() == 40);
    CHECK(world.particles(lesser).empty());
    CHECK(world.statistics().dropped_births == 20 + 60);
}

TEST_CASE("Room is made from the lowest priority, its latest instance, and the oldest there") {
    const Effect effect = lasting("Burst='30'");
    World world({.max_particles = 100});
    const Handle early = world.spawn(effect);
    const Handle late = world.spawn(effect);
    const Handle middling = world.spawn(effect, {.priority = 1});
    world.spawn(effect, {.priority = 2});
    CHECK(world.particles(early).size() == 30);
    REQUIRE(world.particles(late).size() == 10);
    CHECK(world.particles(late).front().id == 20);

    world.spawn(lasting("Burst='55'"), {.priority = 2});
    CHECK(world.particles(early).empty());
    CHECK(world.particles(middling).size() == 15);
    CHECK(world.particle_count() == 100);
    CHECK(world.statistics(effect).dropped_births == 30 + 30 + 15);
}

TEST_CASE("Streams that compete never exceed the budget, and the highest loses nothing") {
    const Effect effect = compile(in_system("<PointEmitter Rate='200' LifeSpan='0.5'/>"));
    for (const double fps : frame_rates) {
        World world({.max_particles = 250});
        for (int i = 0; i < 4; ++i) world.spawn(effect);
        const Handle hero = world.spawn(effect, {.priority = 1});
        std::size_t most = 0;
        for (int frame = 0; frame < fps; ++frame) {
            world.update(1 / fps);
            most = std::max(most, world.particle_count());
        }
        CHECK(most == 250);
        CHECK(world.statistics(hero, 0).dropped_births == 0);
        CHECK(static_cast<double>(world.statistics(hero, 0).particles) == near(100, 1));
    }
}

TEST_CASE("Statistics are kept for each effect, and outlast its instances") {
    const Effect capped = lasting("Burst='30' MaxParticles='20'");
    const Effect layered =
        compile(in_system("<PointEmitter Burst='3'/><PointEmitter Burst='4' Layer='1'/>"));
    World world;
    const Handle first = world.spawn(capped);
    world.spawn(capped);
    const Handle other = world.spawn(layered, {.layer = 5});
    DrawList list;
    world.collect(list);

    const Statistics own = world.statistics(capped);
    CHECK(std::tuple(own.instances, own.particles, own.dropped_births, own.batches) ==
          std::tuple(2U, 40U, 20U, 1U));
    CHECK(own.particle_bytes >= 40 * 4 * sizeof(float));
    CHECK(world.statistics(layered).batches == 2);
    CHECK(world.statistics(other, 1).particles == 4);
    CHECK(world.statistics(other, 2).instances == 0);
    CHECK(world.statistics().particles == 47);
    CHECK(world.statistics().particle_bytes ==
          own.particle_bytes + world.statistics(layered).particle_bytes);

    world.kill(first);
    world.update(10);
    world.collect(list);
    CHECK(world.statistics(capped).dropped_births == 20);
    CHECK(world.statistics().batches == 0);
}

}  // namespace mote::test
