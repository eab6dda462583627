// What an instance keeps when its effect is edited, by a reload or between a snapshot and a
// restore.
#include <fmt/format.h>

#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

enum class Way : std::uint8_t { Reload, Restore };

void apply_edit(Way way, World& world, const Effect& old, const Effect& edited) {
    if (way == Way::Reload) {
        REQUIRE(world.reload(old, edited));
        return;
    }
    const std::vector<std::byte> saved = snapshot_of(world);
    world = World();
    REQUIRE(world.restore(saved, {&edited, 1}));
}

// Every kind of state, with `looks` on each emitter and `strips` in each.
Effect everything(int dimensions, const std::string& looks, const std::string& strips) {
    const char* down = dimensions == 2 ? "0,90" : "0,-90,0";
    return compile(fmt::format(
        R"(<ParticleSystem Dimensions='{0}' Gravity='{1}'>
          <CircleEmitter Name='plain' Radius='9' Rate='20' LifeSpan='1..3' Speed='9..50' {2}>
            <Burst Count='50' Trigger='go'/>{3}</CircleEmitter>
          <LineEmitter Burst='9' Along='Even' Space='Local' LifeSpan='Forever' Gravity='0' {2}>{3}</LineEmitter>
          <PointEmitter Rate='9' LifeSpan='2' Speed='50' Mass='1..2' Drag='{{Expr t}}' {2}>
            <Variable Name='hue' Value='0..1'/><Turbulence/><PlaneCollider Position='{1}' Restitution='0.5'/>
            <OnCollide Emit='chip' Count='3' Probability='0.7' Event='hit'/><WhileAlive Emit='chip' Rate='4'/>{3}
          </PointEmitter>
          <PointEmitter Name='chip' Speed='{{Expr 50 * parent.hue}}' {2}>{3}</PointEmitter>
          <MeatballEmitter MaxParticles='12' LifeSpan='0.5..2' Speed='9' {2}>{3}</MeatballEmitter>
        </ParticleSystem>)",
        dimensions, down, looks, strips));
}

// Leaves particles behind, triggered and emitted ones too, and ends within a step.
void play_eventfully(Player& player) {
    player.velocity = {30, 5, 0};
    player.play_to(1.5).world.trigger(player.handle, "go");
    player.world.emit(player.handle, "plain", 7, {-300, 0, 0});
    player.play_to(2.107);
}

}  // namespace

TEST_CASE("An edit of looks leaves every particle where it is, and their future too") {
    const Way way = GENERATE(Way::Reload, Way::Restore);
    const int dimensions = GENERATE(2, 3);
    using Looks = std::pair<std::string, std::string>;
    const std::array<Looks, 5> all{
        {{"Color='Red'", ""},
         {"Color='Blue..Gold' Size='2..9' Opacity='{Curve 1, 0}' Blend='Add' Sort='Newest'", ""},
         {"Spin='90..200' Align='Velocity' Size='{Expr 3 + index / count + mass}'", ""},
         {"Sprite='Star'", "<Trail Time='0.3'/>"},
         {"Color='{Expr hsv(rand(), 1, 1)}'", "<Trail Time='7' Width='1..2'/><Ribbon/>"}}};
    std::vector<Effect> versions;
    versions.reserve(all.size());
    for (const auto& [looks, strips] : all)
        versions.push_back(everything(dimensions, looks, strips));
    for (std::size_t i = 0; i < 2 * all.size(); ++i) {
        const std::size_t from = i % all.size();
        const std::size_t to = (from + (i < all.size() ? 1 : all.size() - 1)) % all.size();
        CAPTURE(way, dimensions, from, to);
        Player edited(versions[from]);
        Player unedited(versions[from]);
        for (Player* player : {&edited, &unedited}) play_eventfully(*player);
        apply_edit(way, edited.world, versions[from], versions[to]);
        REQUIRE(of_emitter(edited.particles(), 3).size() > 20);
        CHECK(edited.world.particle_count() == unedited.world.particle_count());
        CHECK((whereabouts(edited.particles()) == whereabouts(unedited.particles())));
        CHECK(edited.world.restore(snapshot_of(edited.world)));
        for (Player* player : {&edited, &unedited}) player->play_to(3);
        CHECK((whereabouts(edited.particles()) == whereabouts(unedited.particles())));
        CHECK(edited.events.size() == unedited.events.size());
    }
}

TEST_CASE("Particles that an edit keeps take on its looks, as if they had been born with them") {
    const auto version = [](const std::string& looks) {
        return compile(in_system("<CircleEmitter Rate='30' Speed='9' LifeSpan='1..2' " + looks +
                                 "/>" + "<PointEmitter Burst='9' Speed='9' LifeSpan='Forever' " +
                                 looks + "><Vortex/></PointEmitter>" +
                                 "<PointEmitter MaxParticles='9' LifeSpan='0.3..1' " + looks +
                                 "/>"));
    };
    const Effect old = version("Color='Red..Gold' Size='4'");
    const Effect edited = version(
        "Color='Red..Blue' Size='{Expr 1 + index + 9 * count}' Rotation='{Expr birth(time)}'");
    Player player(old);
    apply_edit(GENERATE(Way::Reload, Way::Restore), player.play_to(2.51).world, old, edited);
    CHECK((player.bytes() == Player(edited).play_to(2.51).bytes()));
}

TEST_CASE("A child keeps a look that only its parent could give, and later ones get the new") {
    const auto version = [](const std::string& value) {
        return compile(
            in_system(R"(<PointEmitter Rate='1' Sprite='None'><Variable Name='big' Value='10'/>
            <OnBirth Emit='c'/></PointEmitter>
            <PointEmitter Name='c' LifeSpan='9' Size='{Expr parent.big * )" +
                      value + "}'/>"));
    };
    Player player(version("2"));
    player.play_to(0.5).world.reload(version("2"), version("3"));
    const Particles children = of_emitter(player.play_to(1.5).particles(), 1);
    REQUIRE(children.size() == 2);
    CHECK(children[0].width == 20);
    CHECK(children[1].width == 30);
}

TEST_CASE("A trail outlasts an edit, and one that is added starts from where its particle is") {
    const bool is_stepped = GENERATE(true, false);
    const auto version = [is_stepped](const std::string& trail) {
        return compile(in_system("<PointEmitter Burst='1' LifeSpan='4' Velocity='100,0'>" + trail +
                                 (is_stepped ? "<Force Value='{Expr vec(0, age / 1000)}'/>" : "") +
                                 "</PointEmitter>"));
    };
    const auto [before, after, tail] = GENERATE(table<std::string, std::string, double>({
        {"<Trail Time='0.5'/>", "<Trail Time='0.5' Color='Red'/>", 160},
        {"<Trail Time='2.5'/>", "<Trail Time='0.5'/>", 160},
        {"<Trail Time='0.5'/>", "<Trail Time='2.5'/>", 150},
        {"", "<Trail Time='0.5'/>", 200},
    }));
    CAPTURE(before, after);
    Player player(version(before));
    player.play_to(2).world.reload(version(before), version(after));
    float leftmost = 1e9;
    for (const Quad& quad : player.play_to(2.1).quads()) {
        // The whole trail of a longer one begins at the birth, but has no place that was not known.
        for (const Vertex& corner : quad)
            leftmost = corner.x > 1 ? std::min(leftmost, corner.x) : leftmost;
    }
    // One with a closed form is whole at once. At 60 steps a second, 2.5 s have a point in every
    // third.
    CHECK(leftmost == near(is_stepped ? tail : after == "<Trail Time='2.5'/>" ? 5 : 160, 2));
}

TEST_CASE("After any edit the clock is where it was, and no past event comes again") {
    const auto version = [](const std::string& count) {
        return compile(in_system("<PointEmitter MaxParticles='" + count + "'/>" +
                                 "<PointEmitter Delay='12' LifeSpan='99' Burst='" + count +
                                 "'><OnBirth Event='boom'/><OnDeath Event='end'/></PointEmitter>"));
    };
    const Effect old = version("5");
    const int count = GENERATE(5, 8);
    Player player(old);
    REQUIRE(player.play_to(60, 5).events.size() == 5);
    apply_edit(GENERATE(Way::Reload, Way::Restore), player.world, old,
               version(std::to_string(count)));
    CHECK(player.world.time(player.handle) == 60);
    CHECK(std::ssize(player.particles()) == 2 * count);
    CHECK(player.particles().back().age == 48);
    CHECK(player.play_to(110, 1).events.size() == 5);
    CHECK(std::ssize(player.play_to(112, 1).events) == 5 + count);
    CHECK(player.events.back().time == 111);
}

TEST_CASE("An edit of one emitter's births replays it and its children, and spares the others") {
    const auto version = [](const std::string& rate) {
        return compile(in_system(
            "<PointEmitter Name='other' LifeSpan='9'><Burst Count='50' "
            "Trigger='go'/></PointEmitter>"
            "<PointEmitter Speed='9' Rate='" +
            rate + "'><OnDeath Emit='c'/></PointEmitter>" + "<PointEmitter Name='c' Speed='3'/>"));
    };
    Player player(version("10"));
    Player expected(version("25"));
    for (Player* each : {&player, &expected}) each->play_to(1).world.trigger(each->handle, "go");
    apply_edit(GENERATE(Way::Reload, Way::Restore), player.play_to(3.01).world, version("10"),
               version("25"));
    CHECK(player.particles() == expected.play_to(3.01).particles());
    CHECK(player.play_to(4).particles() == expected.play_to(4).particles());
}

TEST_CASE("An edit of a year-old instance keeps all that lasts") {
    constexpr double year = 365 * 24 * 3600;
    // An emitter that has ended leaves the instance free to skip.
    const Effect old = compile(in_system("<PointEmitter Rate='1'/>"));
    const Effect edited = compile(in_system(R"(
        <PointEmitter Rate='7' LifeSpan='30' Speed='1..9'><Vortex/></PointEmitter>
        <PointEmitter Burst='1' LifeSpan='Forever' Velocity='0.001,0'><WhileAlive Emit='smoke' Rate='20'/></PointEmitter>
        <PointEmitter Name='smoke' LifeSpan='2'/>
        <PointEmitter MaxParticles='40' LifeSpan='0.5..50'/>
        <PointEmitter Rate='{Expr 10 + sin(time * 2 * pi)}' LifeSpan='100'/>
        <PointEmitter Rate='10' Delay='30' Duration='2'><OnDeath Emit='stain'/></PointEmitter>
        <PointEmitter Name='stain' LifeSpan='Forever'/>
        <BranchEmitter Burst='1' LifeSpan='Forever' Depth='3' Branching='2' GrowTime='1'/>)"));
    Player player(old);
    player.world.update(year);
    REQUIRE(player.world.reload(old, edited));
    CHECK(player.world.time(player.handle) == year);
    const Particles particles = player.particles();
    const auto count = [&](std::uint32_t emitter) {
        return static_cast<double>(of_emitter(particles, emitter).size());
    };
    CHECK(count(0) == 7 * 30);
    CHECK(of_emitter(particles, 0).back().id == 7 * year - 1);
    CHECK(of_emitter(particles, 1).at(0).age == about(year));
    CHECK(count(2) == near(20 * 2, 1));
    CHECK(count(3) == 40);
    CHECK(count(4) == near(10 * 100, 100));
    CHECK(count(6) == 10 * 2);
    CHECK(count(7) == 1 + 2 + 4 + 8);
    CHECK(player.world.restore(snapshot_of(player.world)));
}

}  // namespace mote::test
