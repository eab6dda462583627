// Children are born at the exact time and place, and the game hears of what it asked for.
#include <set>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

TEST_CASE("Children are born where and when their parent dies") {
    const Effect effect = compile(in_system(R"(
        <PointEmitter Name='child' LifeSpan='2'/>
        <PointEmitter Burst='1' Velocity='100,0' LifeSpan='0.955'><OnDeath Emit='child' Count='10'/></PointEmitter>)"));
    for (const double fps : frame_rates) {
        const Particles children = Player(effect).play_to(1, fps).particles();
        REQUIRE(children.size() == 10);
        for (const Particle& child : children) {
            CHECK(child.position.x == about(95.5));
            CHECK(child.age == near(0.045, 1e-6));
        }
    }
    CHECK(emit("<PointEmitter Burst='50'><OnDeath Emit='c' Count='3'/></PointEmitter><PointEmitter "
               "Name='c'/>",
               1.5)
              .size() == 150);
}

TEST_CASE("Several generations can pass within one step") {
    const Particles last = emit(R"(
        <PointEmitter Burst='1' Velocity='1000,0' LifeSpan='0.002'><OnDeath Emit='b' Count='2'/></PointEmitter>
        <PointEmitter Name='b' Velocity='0,1000' LifeSpan='0.003'><OnDeath Emit='c' Count='3'/></PointEmitter>
        <PointEmitter Name='c' InheritVelocity='0.5'/>)",
                                0.015);
    REQUIRE(last.size() == 6);
    CHECK(last[5].position.x == about(2));
    CHECK(last[5].position.y == about(3 + 500 * 0.01));
    CHECK(last[5].id == 5);
}

TEST_CASE("A child reads its parent as it was at the event") {
    const Effect effect = compile(in_system(R"(
        <PointEmitter Name='child' Color='parent.color' Size='{Expr parent.size + parent.r}' Direction='parent.normal' Speed='{Expr length(parent.velocity)}' Rotation='{Expr parent.position.y}'/>
        <PointEmitter Burst='1' Velocity='0,100' Offset='5,0' Color='Teal' Opacity='0.2' Size='{Expr 10 * age}'>
          <Variable Name='r' Value='40'/><PlaneCollider Position='0,50' Response='Kill'/><OnCollide Emit='child'/>
        </PointEmitter>)"));
    const Particle child = Player(effect, {.position = {100, 0, 0}, .scale = {2, 2, 1}})
                               .play_to(0.6)
                               .particles()
                               .at(0);
    CHECK(child.color == Color{0, 128, 128, 255});
    CHECK(child.width == about(2 * (5 + 40)));
    CHECK(child.rotation == about(50));
    CHECK(child.position.x == about(110));
    CHECK(child.position.y == about(2 * (50 - 10)));
}

TEST_CASE("WhileAlive spaces its children evenly in time or by distance") {
    for (const std::string rate : {"Rate='10'", "RatePerDistance='0.05'"}) {
        const Effect effect = compile(in_system(
            "<PointEmitter Burst='1' Delay='0.013' Velocity='200,0'><WhileAlive Emit='puff' " +
            rate + "/></PointEmitter><PointEmitter Name='puff' LifeSpan='5'/>"));
        const Particles puffs = Player(effect).play_to(2, 7).particles();
        REQUIRE(puffs.size() == 10);
        for (const Particle& puff : puffs) CHECK(puff.position.x == about(20.0 * puff.id));
    }
}

TEST_CASE("Probability, a Collider filter and a cap each leave out what they should") {
    CHECK(emit("<PointEmitter Burst='8000'><OnDeath Emit='c' "
               "Probability='0.25'/></PointEmitter><PointEmitter Name='c'/>",
               1.5)
              .size() == near(2000, 150));
    CHECK(
        of_emitter(
            emit(
                R"(<PointEmitter Burst='1' Velocity='0,100' LifeSpan='9'><OnCollide Emit='c' Collider='roof'/></PointEmitter><PointEmitter Name='c' LifeSpan='9'/>
        <PlaneCollider Position='0,10' Restitution='1'/><PlaneCollider Name='roof' Position='0,-10' Normal='0,1' Restitution='1'/>)",
                1),
            1)
            .size() == 2);

    Player capped(
        compile(in_system("<PointEmitter Burst='9'><OnBirth Emit='c' "
                          "Count='5'/></PointEmitter><PointEmitter Name='c' MaxParticles='12'/>")));
    CHECK(of_emitter(capped.particles(), 1).size() == 12);
    CHECK(capped.world.statistics().dropped_births == 33);
}

TEST_CASE("Any death counts, but not a life of 0, a prewarm or killing the instance") {
    const auto deaths = [](const std::string& attributes, const std::string& children,
                           const std::string& root = {}) {
        return Player(compile(in_system("<PointEmitter Burst='4' " + attributes + ">" + children +
                                            "<OnDeath Event='gone'/></PointEmitter>",
                                        root)))
            .play_to(2)
            .events.size();
    };
    CHECK(deaths("", "") == 4);
    CHECK(deaths("LifeSpan='9'", "<Kill When='{Expr age gt 1}'/>") == 4);
    CHECK(deaths("LifeSpan='{Expr id % 2}'", "") == 2);
    CHECK(deaths("", "", "Prewarm='1.5'") == 0);

    Player killed(
        compile(in_system("<PointEmitter Burst='4'><OnDeath Event='gone'/></PointEmitter>")));
    killed.world.kill(killed.handle);
    CHECK(killed.play_to(2).events.empty());
}

TEST_CASE("The game gets an event's name, id, place and velocity") {
    World world;
    const Handle handle =
        world.spawn(compile(in_system("<PointEmitter Burst='2' LifeSpan='{Expr 0.5 - id / 4}' "
                                      "Velocity='8,0'><OnDeath Event='arrived'/></PointEmitter>")),
                    {.position = {0, 3, 0}, .user_data = 77});
    world.update(1);
    const std::span<const Event> events = world.events();
    REQUIRE(events.size() == 3);
    CHECK(events[0].name == "arrived");
    CHECK(events[0].particle == 1);
    CHECK(events[0].position == glm::vec3(2, 3, 0));
    CHECK(events[1].velocity == glm::vec3(8, 0, 0));
    CHECK(events[1].user_data == 77);
    CHECK(events[2].kind == EventKind::Finished);
    CHECK(events[2].instance == handle);
}

TEST_CASE("Families give the same bits at any frame rate, and every child its own draws") {
    const Effect effect = compile(in_system(R"(
        <PointEmitter Rate='30' Speed='100..300' LifeSpan='0.001..0.6'><Turbulence/><Kill When='{Expr jitter() lt 0.01}'/>
          <OnBirth Emit='b'/><OnDeath Emit='b' Count='0..4' Event='x'/><WhileAlive Emit='c' RatePerDistance='0.3'/><OnCollide Emit='c' Count='2'/>
        </PointEmitter>
        <CircleEmitter Name='b' MaxParticles='25' Speed='200' LifeSpan='0.005..0.4'><OnCollide Emit='c' Event='y'/><Trail/></CircleEmitter>
        <PointEmitter Name='c' Rotation='0..360' LifeSpan='0.3'/>
        <CircleCollider Radius='30' Inside='True'/>)",
                                            "Gravity='0,300'"));
    CHECK(is_cut_proof(effect, 1.2345));
    const Particles children = of_emitter(Player(effect).play_to(1).particles(), 2);
    std::set<float> rotations;
    for (const Particle& child : children) rotations.insert(child.rotation);
    CHECK(children.size() > 100);
    CHECK(rotations.size() == children.size());
}

TEST_CASE("Each inclusion of a family keeps to its own children") {
    const Folder folder;
    folder.write(
        "pop.xml",
        in_system(
            "<PointEmitter Burst='1'><OnDeath Emit='c'/></PointEmitter><PointEmitter Name='c'/>"));
    const Particles all =
        Player(
            load(folder.write(
                "two.xml", in_system("<Include Source='pop.xml' Position='5,0'/><PointEmitter "
                                     "Burst='1'><OnDeath Emit='c'/></PointEmitter><Include "
                                     "Source='pop.xml' Position='9,0'/><PointEmitter Name='c'/>"))))
            .play_to(1.5)
            .particles();
    REQUIRE(all.size() == 3);
    CHECK(of_emitter(all, 1).at(0).position.x == about(5));
    CHECK(of_emitter(all, 4).at(0).position.x == about(9));
    CHECK(of_emitter(all, 5).at(0).position.x == about(0));
}

TEST_CASE("The children of a steady stream take little more memory than they fill") {
    Player player(compile(in_system(R"(
        <PointEmitter Rate='1000' LifeSpan='1..3'><OnDeath Emit='spark' Count='10'/></PointEmitter>
        <PointEmitter Name='spark' LifeSpan='0.5' Speed='20..60'/>)")));
    const Statistics sparks = player.play_to(4).world.statistics(player.handle, 1);
    CHECK(static_cast<double>(sparks.particles) == near(1000 * 10 * 0.5, 500));
    // An id, a birth, a place and a velocity.
    CHECK(sparks.particle_bytes < sparks.particles * 24 * 3 / 2);
}

TEST_CASE("A runaway cascade stops at its budget, and says so", "[slow]") {
    Player player(compile(in_system(R"(
        <PointEmitter Burst='2000'><OnBirth Emit='b' Count='900'/></PointEmitter>
        <PointEmitter Name='b' LifeSpan='0.001'><OnDeath Emit='c' Count='16000000'/></PointEmitter>
        <PointEmitter Name='c' Sprite='None'/>)")));
    // Two million at once, and two million more each second.
    CHECK(player.play_to(0.05).world.particle_count() <= 2000 + 200'000 + 100'000);
    CHECK(player.world.statistics().dropped_births > 1'000'000'000'000);
}

}  // namespace mote::test
