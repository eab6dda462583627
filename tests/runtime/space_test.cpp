// Effects in three dimensions.
#include <glm/geometric.hpp>
#include <numbers>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

Effect in_3d(const std::string& children, const std::string& attributes = {}) {
    return compile(in_system(children, "Dimensions='3' " + attributes));
}

Particles cloud_of(const std::string& emitter) { return Player(in_3d(emitter)).particles(); }

bool is_at(glm::vec3 found, glm::vec3 expected) {
    INFO(found.x << ' ' << found.y << ' ' << found.z);
    CHECK(glm::distance(found, expected) <= 0.001F * (1 + glm::length(expected)));
    return true;
}

// It looks down -z from z = 10, and a unit at the origin is 30 pixels.
constexpr Camera front_camera{{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, 90, {800, 600}};

Player seen_from_front(const std::string& children) {
    Player player(in_3d(children));
    player.looking.camera = front_camera;
    return player;
}

}  // namespace

TEST_CASE("Balls, shells and boxes are filled evenly") {
    const Particles ball = cloud_of("<SphereEmitter Burst='100000' Radius='100'/>");
    CHECK(share(ball, [](const Particle& p) { return radius(p) < 50; }) == near(0.125, 0.007));
    // A cap of half the radius holds 5/32 of the volume.
    for (int axis = 0; axis < 3; ++axis)
        CHECK(share(ball, [axis](const Particle& p) { return p.position[axis] > 50; }) ==
              near(5.0 / 32, 0.007));
    CHECK(share(cloud_of("<SphereEmitter Burst='20000' Radius='2' InnerRadius='1'/>"),
                [](const Particle& p) { return radius(p) < 1.5; }) == near(2.375 / 7, 0.012));
    CHECK(share(cloud_of("<BoxEmitter Burst='20000' Extent='2,4,8'/>"), [](const Particle& p) {
              return p.position.z > 2 && p.position.y < 0;
          }) == near(0.125, 0.01));
    CHECK(share(cloud_of("<PointEmitter Burst='20000' PositionOffset='{Expr inSphere()}'/>"),
                [](const Particle& p) { return radius(p) < 0.5; }) == near(0.125, 0.01));
}

TEST_CASE("Flat shapes lie on the ground until Facing turns them") {
    const auto first_of = [](const std::string& attributes) {
        return cloud_of("<CircleEmitter Burst='1' Radius='2' Along='0.25' " + attributes + "/>")
            .at(0)
            .position;
    };
    is_at(first_of(""), {0, 0, -2});
    is_at(first_of("ShapeRotation='90'"), {-2, 0, 0});
    is_at(first_of("Facing='0,0,1'"), {0, 2, 0});
    is_at(cloud_of("<PathEmitter Burst='1' Data='M0,0 3,-4' Along='1' Facing='0,0,5'/>")
              .at(0)
              .position,
          {3, 4, 0});
    for (const Particle& p :
         cloud_of("<CircleEmitter Burst='9' Along='Even' Facing='0.001,-3,0.002'/>"))
        CHECK(radius(p) == about(1));
}

TEST_CASE("A launch has an azimuth and an elevation, and its cone is even by solid angle") {
    is_at(cloud_of("<PointEmitter Burst='1' Speed='2' Angle='90' Elevation='30'/>").at(0).velocity,
          {0, 1, -std::sqrt(3)});
    for (const glm::vec3 axis : {glm::vec3(0, 1, 0), {0, -1, 0}, {0.6, -0.64, 0.48}}) {
        const Particles cone =
            cloud_of("<PointEmitter Burst='20000' Speed='1' Spread='120' Direction='" +
                     std::to_string(axis.x) + ' ' + std::to_string(axis.y) + ' ' +
                     std::to_string(axis.z) + "'/>");
        const auto within = [&](double cosine) {
            return share(cone,
                         [&](const Particle& p) { return glm::dot(p.velocity, axis) > cosine; });
        };
        CHECK(within(0.4999) == 1);
        CHECK(within(std::sqrt(3) / 2) == near((1 - std::sqrt(3) / 2) / 0.5, 0.012));
        CHECK(mean(cone, speed) == about(1));
    }
    CHECK(share(cloud_of("<PointEmitter Burst='20000' Speed='1'/>"),
                [](const Particle& p) { return p.velocity.z > 0.5; }) == near(0.25, 0.012));
}

TEST_CASE("An instance turns about y and then takes its orientation, but gravity keeps its way") {
    const Effect effect =
        in_3d("<PointEmitter Burst='1' LifeSpan='9' X='1' Velocity='0,3,0'/>", "Gravity='0,-2,0'");
    const float half = std::numbers::sqrt2_v<float> / 2;
    // +x turns to -z, which a quarter turn about x takes to +y; +y goes to +z.
    is_at(Player(effect, {.angle = 90, .orientation = {half, half, 0, 0}})
              .play_to(1)
              .particles()
              .at(0)
              .position,
          {0, 1 - 1, 3});
}

TEST_CASE("Forces, colliders and springs act on all three axes") {
    const auto after = [](const std::string& attributes, const std::string& children,
                          double seconds) {
        return Player(in_3d("<PointEmitter Burst='1' LifeSpan='99' " + attributes + ">" + children +
                            "</PointEmitter>"))
            .play_to(seconds)
            .particles()
            .at(0);
    };
    is_at(after("Position='0,3,4'", "<Attractor Strength='300'/>", 1.0 / 60).velocity, {0, -3, -4});
    is_at(after("Position='2,7,0'", "<Vortex Strength='60'/>", 1.0 / 60).velocity, {0, 0, -1});
    is_at(after("Position='2,0,7'", "<Vortex Strength='60' Axis='0,0,1'/>", 1.0 / 60).velocity,
          {0, 1, 0});
    is_at(after("Y='1' Velocity='0,-2,1'", "<PlaneCollider/>", 1).position, {0, 0.5, 1});
    is_at(after("Velocity='0,3,4'", "<SphereCollider Radius='2.5' Inside='True' Response='Stick'/>",
                1)
              .position,
          {0, 1.5, 2});
    is_at(
        after("Velocity='0,3,4'", "<CircleCollider Radius='2' Inside='True' Response='Stick'/>", 1)
            .position,
        {0, 1.5, 2});
    is_at(after("Velocity='0,0,9'",
                "<BoxCollider Position='0,0,5' Extent='2,1,6' Rotation='90' Response='Stick'/>", 1)
              .position,
          {0, 0, 4});
    const Effect rope = in_3d(
        "<BranchEmitter Burst='1' LifeSpan='99' Depth='1' Branching='1' Direction='0,0,1' "
        "RestLength='1' Gravity='0,0,50'/>");
    is_at(Player(rope).play_to(15).particles().at(1).position, {0, 0, 1.5});
}

TEST_CASE("Turbulence in 3D has the stated strength and no sources") {
    // Six particles stand around each of many points, and their first kicks give the divergence.
    const Particles probes =
        Player(
            in_3d(
                R"(<PointEmitter Burst='6000' PositionOffset='{Expr vec(a * 0.737, a * 0.211, a * 0.489 - 99) + (id % 2 - 0.5) * 0.02 * vec(axis eq 0 ? 1 : 0, axis eq 1 ? 1 : 0, axis eq 2 ? 1 : 0)}'>
        <Variable Name='a' Value='{Expr floor(id / 6)}'/><Variable Name='axis' Value='{Expr floor((id % 6) / 2)}'/><Turbulence Strength='60' Scale='1'/></PointEmitter>)"))
            .play_to(1.0 / 60)
            .particles();
    double divergence = 0;
    double slopes = 0;
    for (std::size_t first = 0; first < probes.size(); first += 6) {
        double sum = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double slope = (probes[first + 2 * axis + 1].velocity -
                                  probes[first + 2 * axis].velocity)[static_cast<int>(axis)];
            sum += slope;
            slopes += std::fabs(slope);
        }
        divergence += std::fabs(sum);
    }
    CHECK(divergence < slopes / 50);
    CHECK(std::sqrt(mean(probes, [](const Particle& p) { return speed(p) * speed(p); })) ==
          near(1, 0.2));
}

TEST_CASE("Sprites shrink with distance, and those that the camera cannot see are left out") {
    const std::vector<Sprite> sprites =
        seen_from_front(R"(<PointEmitter Burst='1' Position='2,1,5' Size='0.5' Rotation='30'/>
        <PointEmitter Burst='1' Z='11'/><PointEmitter Burst='1' X='14'/>)")
            .sprites();
    REQUIRE(sprites.size() == 1);
    CHECK(sprites[0].x == about(400 + 2 * 300.0 / 5));
    CHECK(sprites[0].y == about(300 - 1 * 300.0 / 5));
    CHECK(sprites[0].width == about(0.5 * 300 / 5));
    CHECK(sprites[0].rotation == about(-30));
}

TEST_CASE("A sprite lies along its velocity as the camera sees it, or on the ground") {
    const std::string streak =
        "<PointEmitter Burst='1' Align='Velocity' ParticleWidth='2' ParticleHeight='0.1' ";
    const Sprite rising = seen_from_front(streak + "Velocity='0,3,4'/>").sprites().at(0);
    CHECK(rising.rotation == about(-90));
    CHECK(rising.width == about(60 * 0.6));
    // What recedes points to the middle of the picture.
    CHECK(
        std::fabs(seen_from_front(streak + "X='3' Velocity='0,0,-1'/>").sprites().at(0).rotation) ==
        about(180));

    const std::vector<Quad> flat =
        seen_from_front("<PointEmitter Burst='1' Y='-2' Size='4' Align='Ground'/>").quads();
    const Vertex far_left = flat.front()[0];
    const Vertex near_right = flat.back()[3];
    CHECK(far_left.x == about(400 - 2 * 300.0 / 12));
    CHECK(far_left.v == 0);
    CHECK(near_right.y == about(300 + 2 * 300.0 / 8));
}

TEST_CASE(
    "Alpha-blended particles draw from far to near across emitters, and strips narrow with "
    "distance") {
    Player player = seen_from_front(
        "<BoxEmitter Burst='300' Extent='4'/><BoxEmitter Burst='300' Extent='4' Sprite='Smoke'/>");
    const std::vector<Sprite> sprites = player.sprites();
    CHECK(sprites.size() == 600);
    CHECK(std::ranges::is_sorted(sprites, {}, &Sprite::width));

    const std::vector<Quad> ribbon = seen_from_front(
                                         "<LineEmitter From='-1,0,5' To='1,0,-5' Burst='2' "
                                         "Along='Even' Size='1'><Ribbon/></LineEmitter>")
                                         .quads();
    REQUIRE(ribbon.size() == 1);
    CHECK(std::fabs(ribbon[0][0].y - ribbon[0][1].y) == about(300.0 / 15));
    CHECK(std::fabs(ribbon[0][2].y - ribbon[0][3].y) == about(300.0 / 5));
}

}  // namespace mote::test
