// Sprites that fuse into one surface.
#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

// Two, 40 wide and 24 apart.
Effect two_blobs(const std::string& attributes, const std::string& of_system = {}) {
    return compile(in_system(
        "<LineEmitter Burst='2' X1='-12' X2='12' Along='Even' Size='40' " + attributes + "/>",
        of_system));
}

double summed_alpha(int column, int row) {
    double sum = 0;
    for (const double centre : {-12, 12})
        sum += std::pow(
            std::max(1 - std::pow(std::hypot(column - 39.5 - centre, row - 39.5) / 20, 2), 0.0), 3);
    return sum;
}

}  // namespace

TEST_CASE("A merged surface is where the alphas add up to the level, and is drawn once") {
    Screen screen(80, {Storage::Bytes, GENERATE(false, true)});
    const Bitmap picture =
        screen.show(two_blobs("Merge='0.4' Color='#80FF0000'"), 0, {0, 0, 255, 255});
    int inside = 0;
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 80; ++column) {
            CAPTURE(column, row);
            const double sum = summed_alpha(column, row);
            if (sum < 0.33) REQUIRE(is_close(picture.at(column, row), {0, 0, 255, 255}));
            if (sum < 0.47) continue;
            REQUIRE(is_close(picture.at(column, row), {128, 0, 127, 255}, 3));
            ++inside;
        }
    }
    CHECK(summed_alpha(40, 40) > 0.47);
    CHECK(inside > 500);
}

TEST_CASE("A merged surface mixes its colours, and has one outline") {
    Screen screen(80);
    const Bitmap picture = screen.show(two_blobs(
        "Merge='0.2' Color='{Expr rgb(index, 0, 1 - index)}' Stroke='Lime' StrokeThickness='2'"));
    CHECK(is_close(picture.at(27, 40), {0, 0, 255, 255}, 3));
    CHECK(is_close(picture.at(40, 40), {143, 0, 112, 255}, 6));
    // A lone one's alpha falls to 0.2 at 12.9 from its centre.
    CHECK(is_close(picture.at(63, 40), {0, 255, 0, 255}, 6));
    CHECK(picture.at(60, 40).g == 0);
    CHECK(picture.at(66, 40).g == 0);
}

TEST_CASE("A merged surface is lit at its edge, and lands on a pixel grid") {
    Screen screen(80);
    const Bitmap lit = screen.show(two_blobs("Merge='0.3' Color='Gray' Lighting='1'"));
    CHECK(lit.at(28, 31).r > lit.at(28, 48).r + 50);
    const Bitmap blocky = screen.show(two_blobs("Merge='0.3'", "PixelSize='4'"));
    CHECK(blocky.at(40, 40).r > 250);
    CHECK(blocky.at(60, 44) == blocky.at(63, 47));
    CHECK(blocky.at(72, 40).r == 0);
}

TEST_CASE("In 3D a merged surface is that of its sprites on the screen") {
    Screen screen(80);
    // At a distance of 100, 90 degrees span 200: the same two as in 2D.
    Camera camera{.position = {0, 0, 100}, .target = {0, 0, 0}, .field_of_view = 90};
    const Bitmap picture = screen.show(deep("<LineEmitter Burst='2' From='-30,0,0' To='30,0,0' "
                                            "Along='Even' Size='100' Merge='0.4' Color='Red'/>"),
                                       0, {0, 0, 0, 255}, camera);
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 80; ++column) {
            CAPTURE(column, row);
            const double sum = summed_alpha(column, row);
            if (sum < 0.33 || sum > 0.47)
                REQUIRE(picture.at(column, row).r == near(sum < 0.4 ? 0 : 255, 3));
        }
    }
}

TEST_CASE("What lies behind a solid takes no share of a merged surface") {
    Screen screen(40);
    const Effect effect = deep(
        "<LineEmitter Burst='2' From='0,0,-2' To='0,0,2' Along='Even' Size='3' Merge='0.3' "
        "Color='Blue'/>"
        "<PointEmitter Burst='1' Mesh='Cube' Size='1' Color='Red'/>");
    CHECK(is_close(
        screen.show(effect, 0, {0, 0, 0, 255}, with_matrices({.position = {0, 0, 8}})).at(20, 20),
        {0, 0, 255, 255}, 3));
}

TEST_CASE("A merged surface bends what is behind it, and nothing beside it") {
    Screen screen(80);
    const auto before_stripes = [&](const std::string& attributes) {
        return screen.show(compile(
            in_system("<LineEmitter Burst='10' From='0,-36' To='0,36' Along='Even' Sprite='Square' "
                      "ParticleWidth='80' ParticleHeight='4' Color='White'/>"
                      "<LineEmitter Burst='2' X1='-12' X2='12' Along='Even' Size='40' Merge='0.4' "
                      "Color='#40FF0000' " +
                      attributes + "/>")));
    };
    const Bitmap plain = before_stripes(""), bent = before_stripes("Distort='4'");
    int moved = 0;
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 80; ++column) {
            CAPTURE(column, row);
            if (summed_alpha(column, row) < 0.3)
                REQUIRE(is_close(bent.at(column, row), plain.at(column, row)));
            moved += std::abs(bent.at(column, row).g - plain.at(column, row).g) > 60 ? 1 : 0;
        }
    }
    CHECK(moved > 50);
}

}  // namespace mote::test
