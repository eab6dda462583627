// Instances that the game moves.
#include <fmt/format.h>

#include <glm/geometric.hpp>
#include <random>
#include <set>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

// A family whose events hang on hits, distance and chance.
std::string random_family(std::mt19937& random, int dimensions) {
    const auto number = [&](double least, double most) {
        return least + (most - least) * static_cast<double>(random() % 9973) / 9973;
    };
    const auto one_of = [&](std::initializer_list<std::string> choices) {
        return choices.begin()[random() % choices.size()];
    };
    const auto down = [&](double length) {
        return dimensions == 2 ? fmt::format("0,{}", length) : fmt::format("0,{},0", -length);
    };
    const auto child = [&](const std::string& name) {
        return fmt::format("Emit='{}' Event='{}' Count='1..3' Probability='{}'", name, name,
                           number(0.3, 0.9));
    };
    std::string source = fmt::format("<ParticleSystem Dimensions='{}' StepRate='{}'>", dimensions,
                                     one_of({"30", "60", "100"}));
    source += "<CircleEmitter Radius='9' LifeSpan='1..1.6' Speed='20..90' ";
    source += fmt::format("Gravity='{}' ", down(number(300, 600)));
    source += fmt::format("InheritVelocity='{}' ", number(0, 1));
    source +=
        one_of({"Burst='5'", fmt::format("Rate='{}'", number(3, 9)), "RatePerDistance='0.0713'"});
    source += one_of({">", " Drag='0.4'>", " Space='Local'>"});
    source += fmt::format("<PlaneCollider Position='{}' ", down(number(40, 90)));
    source += one_of({"Restitution='0.7'/>", "Response='Kill'/>", "Response='Stick'/>"});
    source += "<OnCollide " + child("chip") + "/>";
    source += "<OnDeath " + child("ash") + "/>";
    source +=
        "<WhileAlive Emit='ash' " + one_of({"Rate='3.17'", "RatePerDistance='0.0131'"}) + "/>";
    source +=
        "</CircleEmitter><PointEmitter Name='chip' LifeSpan='0.2..0.6' Speed='50..100'><OnDeath ";
    return source + child("ash") + "/></PointEmitter>" +
           "<PointEmitter Name='ash' LifeSpan='9' Speed='10..40' Size='1..9'/></ParticleSystem>";
}

// Children that are born at nearly the same moment may swap their ids, but not their draws.
Particles by_size(Particles particles) {
    std::ranges::stable_sort(particles, {},
                             [](const Particle& p) { return std::pair(p.emitter, p.width); });
    return particles;
}

// Along x, of the longest piece of any strip.
float longest_piece(const Player& player) {
    float longest = 0;
    for (const Quad& quad : player.quads()) {
        const auto [left, right] = std::ranges::minmax(quad, {}, &Vertex::x);
        longest = std::max(longest, right.x - left.x);
    }
    return longest;
}

}  // namespace

TEST_CASE(
    "Random effects that move along a line have the same births and events at any frame rate") {
    std::size_t events = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        std::mt19937 random(seed);
        const int dimensions = seed % 3 == 0 ? 3 : 2;
        const std::string source = random_family(random, dimensions);
        CAPTURE(seed, source);
        const Effect effect = compile(source);
        const auto play_at = [&](double fps) {
            Player player(effect, {.velocity = {100, 13, 0}, .seed = seed});
            player.velocity = {100, 13, 0};
            player.play_to(2.0173, fps);
            return std::pair(by_size(player.particles()), player.events);
        };
        const auto [expected, expected_events] = play_at(60);
        events += expected_events.size();
        for (const double fps : {7.0, 24.0, 144.0}) {
            CAPTURE(fps);
            const auto [particles, sent] = play_at(fps);
            REQUIRE(particles.size() == expected.size());
            REQUIRE(sent.size() == expected_events.size());
            float farthest = 0;
            for (std::size_t i = 0; i < particles.size(); ++i)
                farthest =
                    std::max(farthest, glm::distance(particles[i].position, expected[i].position));
            CHECK(farthest < 0.1);
            for (std::size_t i = 0; i < sent.size(); ++i)
                CHECK(sent[i].time == near(expected_events[i].time, 1e-3));
        }
    }
    CHECK(events > 200);
}

TEST_CASE("Each hit and each occasion of a particle has draws of its own") {
    const Particles children = of_emitter(emit(R"(
        <PointEmitter Burst='1' LifeSpan='9' Velocity='0,900'>
          <BoxCollider Extent='20,2' Inside='True' Restitution='1' MinImpact='0'/>
          <OnCollide Emit='c' Probability='0.5'/><WhileAlive Emit='c' Rate='400'/>
        </PointEmitter><PointEmitter Name='c' LifeSpan='9' Size='1..2'/>)",
                                               1),
                                          1);
    CHECK(static_cast<double>(children.size()) == near(450.0 / 2 + 400, 40));
    std::set<float> sizes;
    for (const Particle& child : children) sizes.insert(child.width);
    CHECK(sizes.size() + 2 >= children.size());
}

TEST_CASE("A move in an update of no time is a jump, which no particle inherits") {
    Player player(compile(in_system(R"(<PointEmitter Burst='1' LifeSpan='9' Space='Local'/>
        <PointEmitter Rate='60' RatePerDistance='1' LifeSpan='9' InheritVelocity='1'/>)")));
    player.play_to(0.1);
    for (int frame = 1; frame <= 10; ++frame) {
        player.world.move(player.handle, {10 * frame, 0, 0});
        player.world.update(0);
        CHECK(player.particles().at(0).position.x == about(10 * frame));
    }
    const Particles sparks = of_emitter(player.play_to(0.2).particles(), 1);
    CHECK(sparks.size() == 12);
    CHECK(mean(sparks, speed) == 0);
}

TEST_CASE("No strip spans a jump, before the clock advances or after") {
    const std::string emitter = GENERATE(
        "<PointEmitter Burst='1' LifeSpan='9' Space='Local' "
        "Velocity='0,90'><Trail/></PointEmitter>",
        "<PointEmitter Burst='1' LifeSpan='9' Attach='True' "
        "Velocity='0,90'><Trail/></PointEmitter>",
        "<PointEmitter Rate='30' Velocity='0,90'><Ribbon/></PointEmitter>",
        "<PointEmitter Rate='30' Velocity='0,90' Space='Local'><Ribbon/></PointEmitter>");
    const std::string how = GENERATE("teleport", "paused", "no time");
    const double moment = GENERATE(0.5, 0.507);
    CAPTURE(emitter, how, moment);
    Player player(compile(in_system(emitter)));
    World& world = player.play_to(moment).world;
    how == "teleport" ? world.teleport(player.handle, {500, 0, 0})
                      : world.move(player.handle, {500, 0, 0});
    world.set_paused(player.handle, how == "paused");
    if (how != "teleport") world.update(how == "paused" ? 0.1 : 0);
    CHECK(longest_piece(player) == near(8, 1));
    world.set_paused(player.handle, false);
    CHECK(longest_piece(player.play_to(0.6)) == near(8, 1));
}

TEST_CASE("Each parent, and each burst, has a ribbon of its own") {
    const std::string parents =
        "<LineEmitter From='-40,0' To='40,0' Burst='2' Along='Even' "
        "LifeSpan='2' Velocity='0,100' Sprite='None'>";
    const auto [emitters, pieces] = GENERATE_COPY(table<std::string, std::size_t>({
        {parents + "<WhileAlive Emit='c' Rate='10'/></LineEmitter>"
                   "<PointEmitter Name='c'><Ribbon/></PointEmitter>",
         2 * 9},
        {parents + "<OnBirth Emit='c' Count='4'/></LineEmitter>"
                   "<LineEmitter Name='c' To='0,50' Along='Even'><Ribbon/></LineEmitter>",
         2 * 3},
        {"<LineEmitter X='{Expr time * 99}' To='0,50' Along='Even'><Ribbon/>"
         "<Burst Count='4' Repeat='2' Interval='0.5'/></LineEmitter>",
         2 * 3},
        {"<LineEmitter X='{Expr time * 99}' To='0,50' Along='Even' Space='Local'><Ribbon/>"
         "<Burst Count='4' Repeat='2' Interval='0.5'/></LineEmitter>",
         2 * 3},
        // Single births are a stream.
        {"<PointEmitter Velocity='0,50'><Burst Count='1' Repeat='5' "
         "Interval='0.1'/><Ribbon/></PointEmitter>",
         4},
    }));
    CAPTURE(emitters);
    Player player(compile(in_system(emitters)));
    CHECK(player.play_to(0.95).quads().size() == pieces);
    CHECK(longest_piece(player) == near(8, 0.1));
}

}  // namespace mote::test
