// Nothing tunnels, nothing is drawn beyond a wall, and what rests stays at rest.
#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

Effect one_ball(const std::string& attributes, const std::string& children) {
    return compile(in_system("<PointEmitter Burst='1' LifeSpan='Forever' " + attributes + ">" +
                             children + "<OnCollide Event='hit'/></PointEmitter>"));
}

// A floor at y = 50, as a game's own physics would report it.
struct HostFloor final : CollisionWorld {
    void cast(std::span<const Segment> segments, std::span<SegmentHit> hits) override {
        ++calls;
        largest = std::max(largest, segments.size());
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const auto [from, to] = segments[i];
            if (from.y <= 50 && to.y > 50) hits[i] = {(50 - from.y) / (to.y - from.y), {0, -3, 0}};
        }
    }

    std::size_t calls = 0, largest = 0;
};

}  // namespace

TEST_CASE("A fast particle bounces at the exact place and time") {
    for (const char* wall :
         {"<PlaneCollider Position='0,50'/>", "<BoxCollider Position='0,50' Extent='9,0'/>",
          "<CircleCollider Position='0,51' Radius='1'/>",
          "<SphereCollider Radius='50' Inside='True'/>",
          "<BoxCollider Extent='100' Inside='True'/>"}) {
        const Effect effect = one_ball("Velocity='0,6000'", wall);
        for (const double fps : frame_rates) {
            CAPTURE(wall, fps);
            Player player(effect);
            const Particle ball = player.play_to(1.0 / 60, fps).particles().at(0);
            CHECK(ball.position.y == about(25));
            CHECK(ball.velocity.y == about(-3000));
            REQUIRE(player.events.size() == 1);
            CHECK(player.events[0].position.y == about(50));
            CHECK(player.events[0].time == near(1.0 / 120, 1e-6));
            CHECK(player.events[0].velocity.y == about(6000));
            CHECK(player.events[0].normal == glm::vec3(0, -1, 0));
        }
    }
}

TEST_CASE("A hit takes effect only when the clock passes it") {
    Player player(
        one_ball("Velocity='0,6000'", "<PlaneCollider Position='0,50' Response='Kill'/>"));
    CHECK(player.play_to(0.008).particles().at(0).position.y == about(48));
    CHECK(player.events.empty());
    CHECK(player.play_to(0.009).particles().empty());
    CHECK(player.events.size() == 1);
}

TEST_CASE("A dropped ball rises to the square of the restitution") {
    // It lands at sqrt(2 h / g) with a speed of sqrt(2 g h), and is at the top e times as long
    // after.
    const double fall = std::sqrt(2 * 90.0 / 700);
    Player player(
        one_ball("Gravity='0,700'", "<PlaneCollider Position='0,90' Restitution='0.8'/>"));
    CHECK(player.play_to(1.8 * fall).particles().at(0).position.y == near(90 - 90 * 0.64, 0.02));
    CHECK(player.events.at(0).time == near(fall, 1e-5));
}

TEST_CASE("A particle at rest sends nothing, and neither sinks nor jitters") {
    const char* valley = R"(<PlaneCollider Position='0,50' Normal='1,-1'/>
        <PlaneCollider Position='0,50' Normal='-1,-2'/>)";
    for (const char* pull : {"<PlaneCollider Position='0,50'/>",
                             "<PlaneCollider Position='0,50'/><Force Value='0,300'/>",
                             "<CircleCollider Radius='50' Inside='True'/>",
                             "<BoxCollider Position='0,60'/>", valley}) {
        CAPTURE(pull);
        Player player(one_ball("Y='50' Gravity='0,980' Drag='0.2'", pull));
        const glm::vec3 first = player.play_to(0.1).particles().at(0).position;
        float furthest = 0;
        for (int frame = 20; frame < 720; ++frame) {
            furthest = std::max(
                furthest,
                glm::distance(player.play_to(frame / 144.0).particles().at(0).position, first));
        }
        CHECK(furthest < 1e-3);
        CHECK(first.y == near(50, 1e-3));
        CHECK(player.events.empty());
    }
}

TEST_CASE("Friction follows Coulomb's law, and spinning stops on the ground") {
    // On the flat it stops after v^2 / (2 mu g).
    const Particle braked = Player(one_ball("Velocity='100,0' Gravity='0,200' Spin='90'",
                                            "<PlaneCollider Friction='0.5'/>"))
                                .play_to(3)
                                .particles()
                                .at(0);
    CHECK(braked.position.x == near(50, 0.1));
    CHECK(speed(braked) == 0);
    CHECK(braked.rotation == near(0, 0.01));

    // On a slope of 3 in 4 it gains g (sin - mu cos), unless that is negative.
    const auto slid = [](const std::string& friction) {
        return radius(Player(one_ball("Gravity='0,200'",
                                      "<PlaneCollider Normal='3,-4' Friction='" + friction + "'/>"))
                          .play_to(1)
                          .particles()
                          .at(0));
    };
    CHECK(slid("0") == near(60, 0.1));
    CHECK(slid("0.5") == near(20, 0.1));
    CHECK(slid("0.8") < 1e-3);
}

TEST_CASE("No particle of a storm is ever seen in a solid") {
    const Effect effect = compile(in_system(R"(
        <BoxEmitter Extent='260' Rate='500' LifeSpan='1' Speed='0..9000' Drag='0.5,3' Mass='0.2..2'><Turbulence Strength='900'/></BoxEmitter>
        <BoxCollider Extent='200' Inside='True' Restitution='0..1' Friction='0.2'/>
        <CircleCollider Position='30,20' Radius='25' Restitution='1'/>
        <PlaneCollider Position='0,70' Normal='-1,-3'/>)",
                                            "Gravity='0,900'"));
    Player player(effect);
    std::size_t buried = 0;
    for (int frame = 0; frame < 300; ++frame) {
        for (const Particle& p : player.play_to(frame / 250.0).particles()) {
            const glm::dvec3 at = p.position;
            buried += std::max(std::fabs(at.x), std::fabs(at.y)) > 100 ||
                      glm::distance(at, {30, 20, 0}) < 25 || at.x + 3 * (at.y - 70) > 0;
        }
    }
    CHECK(player.particles().size() > 400);
    CHECK(buried == 0);
    CHECK(is_cut_proof(effect, 0.71));
}

TEST_CASE("A moving collider strikes at its speed, and carries what sticks to it") {
    const std::string rising = "<PlaneCollider Position='{Expr vec(0, 10 - 100 * time)}' ";
    CHECK(Player(one_ball("", rising + "Restitution='1'/>"))
              .play_to(0.3)
              .particles()
              .at(0)
              .velocity.y == about(-200));
    Player stuck(one_ball("Velocity='30,0'", rising + "Response='Stick'/>"));
    const Particle carried = stuck.play_to(1.004).particles().at(0);
    CHECK(carried.position.x == about(3));
    CHECK(carried.position.y == about(-90.4));
    CHECK(stuck.events.size() == 1);
}

TEST_CASE("A thin wall that the game moves sweeps particles before it") {
    Player player(
        compile(in_system("<Parameter Name='At' Default='-5,0'/><PointEmitter Burst='1' "
                          "LifeSpan='9'/><BoxCollider Position='{Binding At}' Extent='1,50'/>")));
    player.play_to(0.1).world.set(player.handle, "At", glm::vec3(200, 0, 0));
    const Particle swept = player.play_to(0.2).particles().at(0);
    CHECK(swept.position.x == about(200.5));
    CHECK(speed(swept) == 0);
}

TEST_CASE("Colliders are in the effect's frame") {
    for (const std::string space : {"World", "Local"}) {
        Player player(one_ball("Space='" + space + "' Velocity='0,100'",
                               "<CircleCollider Position='0,30' Response='Stick'/>"),
                      {.position = {7, 0, 0}, .angle = 90, .scale = {1, 3, 1}});
        CHECK(player.play_to(1).particles().at(0).position.x == about(7 - 60));
        CHECK(player.events.at(0).normal.x == about(1));
    }
}

TEST_CASE("A HostCollider asks the game in batches, in the world's frame") {
    HostFloor floor;
    const WorldOptions options{.collisions = &floor};
    const Effect rain = compile(in_system(
        "<LineEmitter To='9,0' Burst='400' Velocity='0,6000' Space='Local'/><HostCollider/>"));
    Player player(rain, {.position = {0, 1000, 0}}, options);
    player.world.shift_origin({0, -1000, 0});
    CHECK(mean(player.play_to(1.0 / 60).particles(),
               [](const Particle& p) { return p.position.y; }) == about(25));
    CHECK(floor.calls == 2);  // to the floor, and back from it
    CHECK(floor.largest == 400);
    CHECK(Player(rain).play_to(1.0 / 60).particles().at(0).position.y == about(100));

    Player resting(one_ball("Gravity='0,900' Y='40'", "<HostCollider/>"), {}, options);
    CHECK(resting.play_to(3).particles().at(0).position.y == near(50, 0.002));
}

TEST_CASE("A thin box that turns sweeps particles along, and carries what sticks to it") {
    const auto after_a_quarter_turn = [](const std::string& response) {
        return emit_one("LifeSpan='9' X='100' Y='10' Drag='1000'", 0.5 + 1 / 120.0,
                        "<BoxCollider Extent='900,0.1' Rotation='{Expr 180 * time}' "
                        "Restitution='0' Response='" +
                            response + "'/>");
    };
    CHECK(after_a_quarter_turn("Bounce").position.x == near(0, 0.2));
    const Particle stuck = after_a_quarter_turn("Stick");
    CHECK(stuck.position.x == near(0, 0.2));
    CHECK(stuck.position.y == near(std::hypot(100, 10), 0.5));
}

}  // namespace mote::test
