// Every shape is sampled evenly, and launches go where they are aimed.
#include <numbers>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

constexpr double pi = std::numbers::pi;

Particles born_on(const std::string& shape, int count = 100'000) {
    return emit("<" + shape + " Burst='" + std::to_string(count) + "'/>");
}

Approx percent(double value) { return near(value / 100, 0.007); }

double degrees(glm::vec3 v) { return std::atan2(v.y, v.x) * 180 / pi; }

bool is_at(const Particle& particle, double x, double y) {
    return std::hypot(particle.position.x - x, particle.position.y - y) < 0.02;
}

}  // namespace

TEST_CASE("Discs and rings are filled by area") {
    CHECK(share(born_on("CircleEmitter Radius='100'"), [](auto& p) { return radius(p) < 50; }) ==
          percent(25));
    const Particles ring = born_on("CircleEmitter Radius='100' InnerRadius='50'");
    CHECK(share(ring, [](auto& p) { return radius(p) < 75; }) == percent(41.7));
    CHECK(share(ring, [](auto& p) { return radius(p) > 49.99 && radius(p) < 100.01; }) == 1);
    const Particles slice =
        born_on("CircleEmitter Radius='9' InnerRadius='9' ArcStart='90' Arc='60'");
    CHECK(share(slice, [](auto& p) {
              return radius(p) == about(9) && degrees(p.position) == near(120, 30.01);
          }) == 1);
    CHECK(share(slice, [](auto& p) { return degrees(p.position) < 105; }) == percent(25));
}

TEST_CASE("Sloped and upright lines stay on their lines") {
    const Particles sloped = born_on("LineEmitter X1='10' Y1='20' X2='110' Y2='70'");
    CHECK(share(sloped,
                [](auto& p) { return p.position.y == about(20 + (p.position.x - 10) / 2); }) == 1);
    CHECK(share(sloped, [](auto& p) { return p.position.x < 35; }) == percent(25));
    CHECK(share(born_on("LineEmitter From='5,0' To='5,80'"),
                [](auto& p) { return p.position.x == 5 && p.position.y < 20; }) == percent(25));
}

TEST_CASE("A box is centred, and turns and stretches as a shape") {
    const Particles box =
        born_on("BoxEmitter X='100' Extent='40,10' ShapeScale='2,1' ShapeRotation='90'");
    CHECK(share(box, [](auto& p) {
              return std::fabs(p.position.x - 100) <= 5 && std::fabs(p.position.y) <= 40;
          }) == 1);
    CHECK(share(box, [](auto& p) { return p.position.x > 100 && p.position.y > 20; }) ==
          percent(12.5));
}

TEST_CASE("A concave polygon is filled by area, or outlined by length") {
    const std::string ell = "PolygonEmitter Points='0,0 20,0 20,10 10,10 10,30 0,30'";
    const Particles area = born_on(ell);
    CHECK(share(area, [](auto& p) { return p.position.x > 10.001 && p.position.y > 10.001; }) == 0);
    CHECK(share(area, [](auto& p) { return p.position.x > 10; }) == percent(25));
    CHECK(share(area, [](auto& p) { return p.position.y > 20; }) == percent(25));
    CHECK(share(born_on(ell + " Fill='False'"), [](auto& p) { return p.position.x == 0; }) ==
          percent(30));
    // The edges of a bow tie cross at 10,10. Each wing has a quarter of its area in its inner half.
    CHECK(share(born_on("PolygonEmitter Points='0,0 20,20 20,0 0,20'"),
                [](auto& p) { return std::fabs(p.position.x - 10) < 5; }) == percent(25));
}

TEST_CASE("A path's fill rule decides about its holes") {
    const auto inner_share = [](const std::string& data) {
        return share(born_on("PathEmitter Fill='True' Data='" + data + "'"), [](auto& p) {
            return std::fabs(p.position.x) < 4.999 && std::fabs(p.position.y) < 4.999;
        });
    };
    const std::string outer = "M-10-10h20v20h-20z ";
    CHECK(inner_share(outer + "M-5-5H5V5H-5Z") == 0);
    CHECK(inner_share("F1 " + outer + "M-5-5H5V5H-5Z") == percent(25));
    CHECK(inner_share("F1 " + outer + "M-5-5V5H5V-5Z") == 0);
}

TEST_CASE("Path commands draw what WPF's do") {
    const auto [data, along, x, y] = GENERATE(table<std::string, double, double, double>({
        {"M0,0 10,0 10,30", 0.5, 10, 10},
        {"m5,5 l10,0 0,10 z l-10,0", 1, -5, 5},
        {"M0,0 L.5.5-1e1-10", 1, -10, -10},
        {"M0,0 C0,40 40,40 40,0", 0.5, 20, 30},
        {"M0,0 C0,40 40,40 40,0 S80,-40 80,0", 0.75, 60, -30},
        {"M0,0 Q20,40 40,0 T80,0", 0.75, 60, -20},
        {"M0,0 L10,0 T30,0", 0.5, 15, 0},
        {"M0,0 A10,10 0 0 1 20,0", 0.5, 10, -10},
        {"M0,0 A10,10 0 0 0 20,0", 0.5, 10, 10},
        {"M0,0 A1,1 0 0 1 20,0", 0.5, 10, -10},
        {"M10,0 A10,10 0 1 1 0,-10", 1.0 / 3, 0, 10},
        {"M10,0 A10,10 0 0 0 0,-10", 0.5, 7.071, -7.071},
        {"M0,0 a20,5 90 010,40", 0.5, 5, 20},
        {"M0,0 A0,0 0 0 0 8,0", 0.5, 4, 0},
        {"M0,0 h10 M50,0 h10", 0.75, 55, 0},
    }));
    const Particle particle =
        born_on("PathEmitter Data='" + data + "' Along='" + std::to_string(along) + "'", 1).at(0);
    CAPTURE(data, particle.position.x, particle.position.y);
    CHECK(is_at(particle, x, y));
}

TEST_CASE("Along picks a place on the outline, and Even spaces a burst") {
    const Particles line = born_on("LineEmitter To='40,0' Along='Even'", 5);
    CHECK(share(line, [](auto& p) { return is_at(p, 10 * p.id, 0); }) == 1);
    const Particles circle = born_on("CircleEmitter Radius='10' Along='Even'", 4);
    CHECK(share(circle, [](auto& p) {
              return is_at(p, 10 * std::cos(p.id * pi / 2), 10 * std::sin(p.id * pi / 2));
          }) == 1);
    CHECK(is_at(born_on("BoxEmitter Extent='30,10' Along='0.5625'", 1).at(0), 10, 5));

    Particles stream = emit("<LineEmitter To='100,0' Along='Even' Rate='100'/>", 0.995);
    std::ranges::sort(stream, {}, [](auto& p) { return p.position.x; });
    for (std::size_t i = 1; i < stream.size(); ++i)
        CHECK(stream[i].position.x - stream[i - 1].position.x < 1.5);
}

TEST_CASE("Attached particles follow a shape as it changes") {
    Player player(
        compile(in_system("<Parameter Name='End' Default='40,0'/><LineEmitter To='{Binding End}' "
                          "Burst='3' Along='Even' Attach='True' Velocity='2,0'/>")));
    player.world.set(player.handle, "End", glm::vec3(0, 80, 0));
    player.velocity = {100, 0, 0};
    CHECK(share(player.play_to(0.5).particles(),
                [](auto& p) { return is_at(p, 50 + 1, 40 * p.id); }) == 1);
}

TEST_CASE("An image emits from its opaque pixels, tinted by them") {
    const Folder folder;
    folder.write("dots.png",
                 Bitmap{2, 2, {{255, 0, 0, 255}, {9, 9, 9, 0}, {9, 9, 9, 20}, {0, 200, 100, 255}}});
    const Particles particles =
        Player(
            load(folder.write("a.xml", in_system("<ImageEmitter Source='dots.png' Extent='20,40' "
                                                 "Burst='100000' Color='#FF80FF'/>"))))
            .particles();
    const auto is_red = [](auto& p) {
        return p.color == Color{255, 0, 0, 255} && p.position.x == near(-5, 5) &&
               p.position.y == near(-10, 10);
    };
    const auto is_green = [](auto& p) {
        return p.color == Color{0, 100, 100, 255} && p.position.x == near(5, 5) &&
               p.position.y == near(10, 10);
    };
    CHECK(share(particles, is_red) == percent(50));
    CHECK(share(particles, [&](auto& p) { return is_red(p) || is_green(p); }) == 1);
    CHECK(share(particles, [](auto& p) { return p.position.x < -5; }) == percent(25));
}

TEST_CASE("A launch fills its cone") {
    const std::string aim = GENERATE("Angle='-90'", "Direction='0,-3'");
    const Particles cone = born_on("PointEmitter Speed='10' Spread='30' " + aim);
    CHECK(share(cone, [](auto& p) {
              return speed(p) == about(10) && degrees(p.velocity) == near(-90, 15.001);
          }) == 1);
    CHECK(share(cone, [](auto& p) { return degrees(p.velocity) < -97.5; }) == percent(25));
    CHECK(born_on("PointEmitter Speed='10' Velocity='1,2' " + aim, 1).at(0).velocity ==
          glm::vec3(1, -8, 0));
    CHECK(share(born_on("PointEmitter Speed='10'"),
                [](auto& p) { return degrees(p.velocity) > 90; }) == percent(25));
}

TEST_CASE("Outward is away from the centre, across a line, and any way from a point") {
    const std::string outward = " Direction='Outward' Speed='10'";
    CHECK(share(born_on("CircleEmitter X='0'" + outward),
                [](auto& p) { return degrees(p.velocity) == about(degrees(p.position)); }) == 1);
    CHECK(share(born_on("LineEmitter To='9,0'" + outward),
                [](auto& p) { return p.velocity == glm::vec3(0, 10, 0); }) == percent(50));
    CHECK(share(born_on("PointEmitter" + outward), [](auto& p) {
              return speed(p) == about(10) && degrees(p.velocity) > 90;
          }) == percent(25));
}

}  // namespace mote::test
