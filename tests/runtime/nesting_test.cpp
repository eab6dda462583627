// Cues, late and riding children, and whole effects as children.
#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

constexpr const char* five =
    "<ParticleSystem><PointEmitter Burst='5' LifeSpan='2'/></ParticleSystem>";
constexpr const char* stream =
    "<ParticleSystem><PointEmitter Rate='10' LifeSpan='1' Velocity='10,0'/></ParticleSystem>";

// `children` may include `inner` as inner.xml.
Effect around(const std::string& inner, const std::string& children,
              const std::string& attributes = {}) {
    const Folder folder;
    folder.write("inner.xml", inner);
    return load(folder.write("outer.xml", "<Effect " + attributes + ">" + children + "</Effect>"));
}

// Rockets, each of which ends in a shell whose stars bounce, leave smoke and send events.
Effect display(const std::string& color = "Gold") {
    return around(
        "<ParticleSystem Gravity='0,200'><Parameter Name='Power' Default='1'/><Cue Time='0.1' "
        "Event='bang' Value='{Binding Power}'/>"
        "<PointEmitter Burst='6' Speed='40..90' LifeSpan='0.6..0.9' Color='" +
            color +
            "'><Trail/><PlaneCollider Position='0,20'/>"
            "<OnCollide Emit='puff' Delay='0.05..0.2' Event='hit'/><OnBirth "
            "Emit='halo'/></PointEmitter>"
            "<PointEmitter Name='puff' LifeSpan='0.3'/><PointEmitter Name='halo' Follow='True' "
            "Speed='5'/></ParticleSystem>",
        in_system("<PointEmitter Rate='7' Speed='100' LifeSpan='0.2..0.5'><Variable Name='power' "
                  "Value='1..2'/>"
                  "<OnDeath Emit='shell' Delay='0..0.1'/><OnBirth Emit='rider'/></PointEmitter>") +
            "<Include Name='shell' Source='inner.xml' Power='{Expr parent.power}' TimeScale='1.5'/>"
            "<Include Name='rider' Source='inner.xml' Follow='True' Scale='0.5'/>"
            "<Include Source='inner.xml' Trigger='go' Rotation='90' Delay='0.1'/>");
}

}  // namespace

TEST_CASE("A cue is sent once, at its time, and keeps the instance alive until then") {
    Player player(compile("<Effect><Cue Time='0.3' Event='shake' Value='0.8'/></Effect>"),
                  {.position = {7, 8, 0}});
    const double fps = GENERATE(7, 240);
    CHECK(player.play_to(0.29, fps).events.empty());
    CHECK(player.world.alive(player.handle));
    REQUIRE(player.play_to(1, fps).events.size() == 1);
    CHECK(player.events[0].time == near(0.3, 1e-6));
    CHECK(player.events[0].value == 0.8F);
    CHECK(player.events[0].position == glm::vec3(7, 8, 0));
    CHECK_FALSE(player.world.alive(player.handle));
}

TEST_CASE("A cue repeats and waits for a trigger as a burst does, whatever the quality") {
    Player player(
        compile(in_system("<Cue Trigger='go' Time='0.1' Repeat='3' Interval='0.25' Event='tick' "
                          "Value='{Expr time}'/>")));
    player.world.set_quality(0);
    CHECK(player.play_to(1).events.empty());
    player.world.trigger(player.handle, "go");
    REQUIRE(player.play_to(3, 3).events.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(player.events[i].time == near(1.1 + 0.25 * static_cast<double>(i), 1e-6));
        CHECK(player.events[i].value == near(player.events[i].time, 1e-5));
    }
}

TEST_CASE("An event carries its value") {
    Player player(
        compile(in_system("<PointEmitter Burst='1' Velocity='0,40' LifeSpan='0.5'><OnDeath "
                          "Event='end' Value='{Expr speed + age}'/></PointEmitter>")));
    REQUIRE(player.play_to(1).events.size() == 1);
    CHECK(player.events[0].value == near(40.5, 1e-4));
}

TEST_CASE("Quality thins an emitter whose events may be thinned") {
    const auto [may_thin, expected] =
        GENERATE(table<std::string, double>({{"False", 4000}, {"True", 1000}}));
    World world;
    world.set_quality(0.25F);
    world.spawn(compile(in_system("<PointEmitter Burst='4000'><OnDeath Event='drip' MayThin='" +
                                  may_thin + "'/></PointEmitter>")),
                {.seed = 1});
    CHECK(static_cast<double>(world.particle_count()) == near(expected, 100));
}

TEST_CASE("A late child comes at the event's place") {
    const std::string parent =
        "<PointEmitter Burst='1' Velocity='100,0' LifeSpan='0.5'><OnDeath Delay='0.25' Count='{}' "
        "Emit='late'/></PointEmitter>";
    const auto with_count = [&parent](const char* count) {
        return std::string(parent).replace(parent.find("{}"), 2, count);
    };
    const Effect effect =
        GENERATE(true, false)
            ? around(five, in_system(with_count("1")) + "<Include Name='late' Source='inner.xml'/>")
            : compile(in_system(with_count("5") + "<PointEmitter Name='late' LifeSpan='2'/>"));
    Player player(effect);
    const double fps = GENERATE(3, 60);
    CHECK(player.play_to(0.7, fps).particles().empty());
    REQUIRE(player.play_to(1, fps).particles().size() == 5);
    for (const Particle& particle : player.particles()) {
        CHECK(particle.position.x == near(50, 1e-3));
        CHECK(particle.age == near(0.25, 1e-5));
    }
    CHECK_FALSE(player.play_to(2.8, fps).world.alive(player.handle));
}

TEST_CASE("A follower rides on its parent, and stays where that died") {
    const std::string parent =
        "<PointEmitter Burst='1' Velocity='100,0' LifeSpan='2'><OnBirth "
        "Emit='rider'/></PointEmitter>";
    const Effect effect =
        GENERATE(true, false)
            ? compile(in_system(
                  parent +
                  "<PointEmitter Name='rider' Follow='True' Position='0,10' LifeSpan='3'/>"))
            : around(
                  in_system("<PointEmitter Burst='1' Space='Local' LifeSpan='3'/>"),
                  in_system(parent) +
                      "<Include Name='rider' Source='inner.xml' Follow='True' Position='0,10'/>");
    Player player(effect);
    for (const auto& [time, x] : {std::pair(1.0, 100), {2.5, 200}}) {
        const Particles riders = of_emitter(player.play_to(time, 7).particles(), 1);
        REQUIRE(riders.size() == 1);
        CHECK(riders[0].position.x == near(x, 1e-3));
        CHECK(riders[0].position.y == near(10, 1e-3));
    }
}

TEST_CASE("A following include keeps up through a prewarm and a seek, and takes a new scale") {
    const Effect effect =
        around(in_system("<PointEmitter Burst='1' Space='Local' X='3' Size='4' LifeSpan='9'/>"),
               in_system("<PointEmitter Burst='1' Velocity='100,0' LifeSpan='9'><OnBirth "
                         "Emit='rider'/></PointEmitter>") +
                   "<Include Name='rider' Source='inner.xml' Follow='True' TimeScale='2'/>",
               "Prewarm='1'");
    Player player(effect);
    CHECK(player.particles().at(1).position.x == near(103, 1e-3));
    CHECK(player.particles().at(1).velocity.x == near(100, 1e-3));
    REQUIRE(player.world.seek(player.handle, 0.5));
    player.world.set_scale(player.handle, glm::vec3(2));
    CHECK(player.particles().at(1).position.x == near(156, 1e-3));
    CHECK(player.particles().at(1).width == 8);
}

TEST_CASE("What an include or a prewarm loses gets a warning") {
    const Folder folder;
    folder.write("inner.xml", in_system("<PointEmitter Rate='1'/>", "PixelSize='4'"));
    const Compilation compiled = compile_file(folder.write(
        "a.xml",
        "<Effect Prewarm='1'><Cue Time='0.5' Event='x'/><Include Source='inner.xml'/></Effect>"));
    REQUIRE(compiled.diagnostics.size() == 2);
    CHECK(to_text(compiled.diagnostics[0]).find("within the Prewarm") != std::string::npos);
    CHECK(to_text(compiled.diagnostics[1]).find("PixelSize of an included") != std::string::npos);
}

TEST_CASE("Each play of an include has a clock and parameters of its own") {
    const Effect effect =
        around(in_system("<Parameter Name='Big' Default='1'/><PointEmitter Burst='1' LifeSpan='9' "
                         "Size='{Binding Big}' Rotation='{Expr time}'/>"),
               in_system("<PointEmitter Rate='1' Duration='2.5' LifeSpan='0.5' Size='{Expr 10 + "
                         "id}'><OnDeath Emit='mark'/></PointEmitter>") +
                   "<Include Name='mark' Source='inner.xml' Big='{Expr parent.size}'/>");
    const Particles marks = Player(effect).play_to(4).particles();
    REQUIRE(marks.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(marks[i].width == near(10 + static_cast<double>(i), 1e-4));
        CHECK(marks[i].rotation == near(3.5 - static_cast<double>(i), 1e-4));
    }
}

TEST_CASE("An include is turned, sped up, cut short, triggered and layered") {
    const auto first_of = [](const std::string& attributes, double time) {
        return Player(around(stream, "<Include Source='inner.xml' " + attributes + "/>"))
            .play_to(time)
            .particles();
    };
    CHECK(first_of("Rotation='90'", 0.55).at(0).position.y == near(5.5, 1e-4));
    CHECK(first_of("TimeScale='0.5'", 0.5).size() == 3);
    CHECK(first_of("TimeScale='0.5'", 0.5).at(0).position.x == near(2.5, 1e-4));
    CHECK(first_of("Duration='0.35'", 0.9).size() == 4);

    Player player(around(five, "<Include Source='inner.xml' Trigger='go' Layer='3'/>"));
    CHECK(player.play_to(1).particles().empty());
    player.world.trigger(player.handle, "go", {5, 0, 0});
    player.world.trigger(player.handle, "go", {9, 0, 0});
    REQUIRE(player.play_to(1.5).particles().size() == 10);
    CHECK(mean(player.particles(), [](const Particle& p) { return p.position.x; }) ==
          near(7, 1e-5));
    DrawList list;
    player.world.collect(list);
    CHECK(list.batches()[0].layer == 3);
}

TEST_CASE("A parameter of an included effect wins over a property of Include") {
    const Effect effect = around(in_system("<Parameter Name='Rotation' Default='0'/><PointEmitter "
                                           "Burst='1' X='10' Size='{Binding Rotation}'/>"),
                                 "<Include Source='inner.xml' Rotation='90'/>");
    const Particle particle = Player(effect).particles().at(0);
    CHECK(particle.width == 90);
    CHECK(particle.position.x == 10);
}

TEST_CASE("Nested effects give the same bits at any frame rate, and through a snapshot") {
    const Effect effect = display();
    CHECK(is_cut_proof(effect, 2));

    Player player(effect);
    player.play_to(1).world.trigger(player.handle, "go");
    player.play_to(1.05);
    REQUIRE(player.particles().size() > 50);
    World copy;
    REQUIRE(copy.restore(snapshot_of(player.world), {&effect, 1}));
    for (int frame = 0; frame < 30; ++frame) {
        copy.update(0.04);
        player.world.update(0.04);
        REQUIRE(drawn_bytes(copy) == drawn_bytes(player.world));
        REQUIRE(event_bytes(copy) == event_bytes(player.world));
    }
}

TEST_CASE("An edit of a nested effect's looks leaves its particles where they are") {
    const Effect before = display(), after = display("Blue");
    Player player(before), always(after);
    player.play_to(1.3);
    REQUIRE(player.world.reload(before, after));
    CHECK(whereabouts(player.play_to(1.6).particles()) ==
          whereabouts(always.play_to(1.6).particles()));
    CHECK(player.events.size() == always.events.size());
}

TEST_CASE("Nested effects count in the budget, and end with their instance") {
    const Effect effect = around(
        stream,
        in_system("<PointEmitter Burst='30' LifeSpan='0.1'><OnBirth Emit='jet'/></PointEmitter>") +
            "<Include Name='jet' Source='inner.xml'/>");
    Player free(effect), bounded(effect, {}, {.max_particles = 100});
    CHECK(free.play_to(0.95).world.particle_count() == 300);
    CHECK(bounded.play_to(0.95).world.particle_count() <= 100);
    CHECK(bounded.world.statistics().dropped_births > 0);
    free.world.stop(free.handle);
    CHECK_FALSE(free.play_to(2).world.alive(free.handle));
}

TEST_CASE("An include that leads to itself is an error") {
    const Folder folder;
    const Compilation compiled = compile_file(folder.write(
        "a.xml", "<Effect>" +
                     in_system("<PointEmitter Rate='1'><OnDeath Emit='again'/></PointEmitter>") +
                     "<Include Name='again' Source='a.xml'/></Effect>"));
    REQUIRE_FALSE(compiled);
    CHECK(to_text(compiled.diagnostics.at(0)).find("cycle") != std::string::npos);
}

}  // namespace mote::test
