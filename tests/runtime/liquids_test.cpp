// Liquids and gels.
#include <fmt/format.h>

#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// Its floor is at y = 150.
Effect in_tank(const std::string& children) {
    return compile(
        in_system(children + "<BoxCollider Extent='200,300' Inside='True'/>", "Gravity='0,500'"));
}

double twice_the_mean_height(const Particles& particles, double floor = 150) {
    return 2 * mean(particles, [floor](const Particle& p) { return floor - p.position.y; });
}

// Of the highest among those between two x.
double surface_between(const Particles& particles, float left, float right) {
    double top = 0;
    for (const Particle& p : particles) {
        if (p.position.x >= left && p.position.x < right)
            top = std::max<double>(top, 150 - p.position.y);
    }
    return top;
}

Effect fountain_with_everything(const std::string& color = "Blue") {
    return compile(
        in_system("<Fluid Viscosity='{Expr thick}'/><Neighbors Radius='9' Force='{Expr position - "
                  "other.position}'/>"
                  "<CircleEmitter Radius='9' Rate='300' LifeSpan='0.5..1.5' Color='" +
                      color +
                      "'><Variable Name='thick' Value='0..1'/>"
                      "<OnCollide Emit='drop' Probability='0.3'/></CircleEmitter>"
                      "<PointEmitter Name='drop' Speed='30' Mass='2'><Variable Name='thick' "
                      "Value='0'/><Trail/></PointEmitter>"
                      "<CircleCollider Position='{Expr vec(20 * sin(time * 5), "
                      "40)}'/><PlaneCollider Position='0,60'/>",
                  "Gravity='0,500'"));
}

}  // namespace

TEST_CASE("Water settles in a tank, level and at its own depth", "[slow]") {
    const std::string born =
        GENERATE("Extent='190,200'", "Extent='100,295' X='-50'", "Extent='0'", "Extent='17'");
    CAPTURE(born);
    Player player(in_tank("<BoxEmitter Burst='1200' LifeSpan='99' " + born +
                          "><Fluid Spacing='5'/></BoxEmitter>"));
    const Particles water = player.play_to(10).particles();
    CHECK(twice_the_mean_height(water) == near(150, 0.06 * 150));
    CHECK(surface_between(water, -100, -50) == near(surface_between(water, 50, 100), 8));
    CHECK(share(water, [](const Particle& p) {
              return std::abs(p.position.x) <= 100 && p.position.y <= 150;
          }) == 1);
    CHECK(mean(water, speed) < 5);
}

TEST_CASE("Water settles in 3D", "[slow]") {
    const Particles water = emit(
        "<BoxEmitter Burst='800' Extent='1,1.2,1' LifeSpan='99'><Fluid/><BoxCollider "
        "Extent='1,2,1' Inside='True'/></BoxEmitter>",
        5, "Dimensions='3' Gravity='0,-9.8,0'");
    CHECK(-twice_the_mean_height(water, -1) == near(0.8, 0.08));
    CHECK(mean(water, speed) < 0.05);
}

TEST_CASE("What is born at one point spreads out gently") {
    const Particles water = emit(
        "<PointEmitter Burst='2000' LifeSpan='9' Size='{Expr neighbors}'><Fluid/></PointEmitter>",
        1.5);
    // At rest they would fill a disc of radius 126, each with 12 to 15 neighbours.
    CHECK(mean(water, [](const Particle& p) { return p.width; }) < 16);
    CHECK(mean(water, radius) == near(150, 90));
    CHECK(mean(water, speed) < 150);
}

TEST_CASE("A stream that is poured at random, and too fast, holds together") {
    const Particles water = emit(
        "<LineEmitter To='20,0' Rate='200' LifeSpan='9' Velocity='0,200'><Fluid/></LineEmitter>", 1,
        "Gravity='0,500'");
    CHECK(share(water, [](const Particle& p) {
              return std::abs(p.velocity.x) < 0.2 * p.velocity.y;
          }) > 0.97);
}

TEST_CASE("The heavier of two liquids ends below", "[slow]") {
    const Particles both =
        Player(in_tank("<Fluid/><BoxEmitter Burst='600' Y='112' Extent='200,75' LifeSpan='99'/>"
                       "<BoxEmitter Burst='600' Y='37' Extent='200,75' LifeSpan='99' Mass='3'/>"))
            .play_to(10)
            .particles();
    CHECK(twice_the_mean_height(of_emitter(both, 1)) / 2 == near(37.5, 8));
    CHECK(twice_the_mean_height(of_emitter(both, 0)) / 2 == near(112.5, 12));
}

TEST_CASE("A gel wobbles and keeps its height, and honey spreads slowly", "[slow]") {
    const auto block = [](const std::string& fluid) {
        return Player(
            compile(in_system("<BoxEmitter Burst='256' Y='-50' Extent='80' LifeSpan='99'><Fluid " +
                                  fluid + "/><PlaneCollider Position='0,150'/></BoxEmitter>",
                              "Gravity='0,500'")));
    };
    Player gel = block("Elasticity='1'");
    const double squashed = twice_the_mean_height(gel.play_to(0.9).particles());
    const double settled = twice_the_mean_height(gel.play_to(10).particles());
    CHECK(settled > 0.7 * 80);
    CHECK(settled < 1.2 * 80);
    CHECK(squashed < 0.8 * settled);

    Player honey = block("Viscosity='1'");
    const double early = twice_the_mean_height(honey.play_to(2).particles());
    CHECK(early > 3 * twice_the_mean_height(block("").play_to(2).particles()));
    CHECK(twice_the_mean_height(honey.play_to(6).particles()) < 0.8 * early);
}

TEST_CASE("A thin paddle stirs a liquid, and none passes it", "[slow]") {
    Player player(
        in_tank("<BoxEmitter Burst='300' X='50' Y='100' Extent='90' LifeSpan='99'><Fluid/>"
                "<BoxCollider Position='{Expr vec(50 * sin(time * 4) - 10, 0)}' "
                "Extent='0.5,400'/></BoxEmitter>"));
    for (int i = 1; i <= 12; ++i) {
        const double paddle = 50 * std::sin(i) - 10;
        REQUIRE(share(player.play_to(i / 4.0).particles(),
                      [paddle](const Particle& p) { return p.position.x > paddle - 0.5; }) == 1);
    }
    CHECK(mean(player.particles(), speed) > 30);
}

TEST_CASE("A glass that the game rocks, in jumps, keeps its water", "[slow]") {
    std::string walls;
    for (const auto& [at, extent] :
         {std::pair("-50, 0", "4,400"), {"50, 0", "4,400"}, {"0, 60", "104,4"}})
        walls += fmt::format(
            "<BoxCollider Position='{{Expr rotate(vec({}), Tilt)}}' Extent='{}' "
            "Rotation='{{Binding Tilt}}'/>",
            at, extent);
    Player player(
        compile(in_system("<Parameter Name='Tilt' Default='0'/><BoxEmitter Burst='300' Y='15' "
                          "Extent='90,80' LifeSpan='99'><Fluid/>" +
                              walls + "</BoxEmitter>",
                          "Gravity='0,500'")));
    for (int i = 1; i <= 90; ++i) {
        const double tilt = 35 * std::sin(i / 10.0);
        REQUIRE(player.world.set(player.handle, "Tilt", tilt));
        const double sine = std::sin(glm::radians(tilt)), cosine = std::cos(glm::radians(tilt));
        CAPTURE(i);
        REQUIRE(share(player.play_to(i / 30.0).particles(), [&](const Particle& p) {
                    return std::abs(p.position.x * cosine + p.position.y * sine) < 50 &&
                           p.position.y * cosine - p.position.x * sine < 60;
                }) == 1);
    }
}

TEST_CASE("At half the quality a liquid is half as deep, and still settles", "[slow]") {
    Player player(
        in_tank("<BoxEmitter Burst='1200' Delay='0.1' LifeSpan='99' "
                "Extent='190,200'><Fluid/></BoxEmitter>"));
    player.world.set_quality(0.5F);
    const Particles water = player.play_to(8).particles();
    CHECK(static_cast<double>(water.size()) == near(600, 60));
    CHECK(twice_the_mean_height(water) == near(static_cast<double>(water.size()) * 25 / 200, 5));
    CHECK(mean(water, speed) < 5);
}

TEST_CASE("The game's geometry holds a liquid", "[slow]") {
    Floor floor;
    Player player(compile(in_system("<BoxEmitter Burst='200' Y='-10' Extent='95,55' "
                                    "LifeSpan='99'><Fluid/><HostCollider/><BoxCollider "
                                    "Extent='100,900' Inside='True'/></BoxEmitter>",
                                    "Gravity='0,500'")),
                  {}, {.collisions = &floor});
    const Particles water = player.play_to(6).particles();
    // Its lowest layer lies on the floor itself, and not half a spacing above.
    CHECK(twice_the_mean_height(water, 25) == near(50 - 5, 4));
    CHECK(mean(water, speed) < 8);
}

TEST_CASE(
    "A liquid gives the same bits at any frame rate, on any instruction set, and through a "
    "snapshot",
    "[slow]") {
    const Effect effect = fountain_with_everything();
    CHECK(is_cut_proof(effect, 1));
    const std::string expected = Player(effect).play_to(1).bytes();
    on_every_instruction_set([&](const std::string& name) {
        CAPTURE(name);
        CHECK((Player(effect).play_to(1).bytes() == expected));
    });
    Player saved(effect);
    const std::vector<std::byte> bytes = snapshot_of(saved.play_to(0.71).world);
    saved.world = World();
    REQUIRE(saved.world.restore(bytes, {&effect, 1}));
    CHECK((saved.play_to(1).bytes() == expected));
}

TEST_CASE("An edit of a liquid's looks leaves it as it flows") {
    const Effect before = fountain_with_everything(),
                 after = fountain_with_everything("{Curve Red, White}");
    Player player(before);
    REQUIRE(player.play_to(0.5).world.reload(before, after));
    CHECK((whereabouts(player.play_to(0.7).particles()) ==
           whereabouts(Player(after).play_to(0.7).particles())));
}

}  // namespace mote::test
