// What the properties of Looks do to a picture. A 2D effect's origin is at pixel 128, 128.
#include <fmt/format.h>

#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

constexpr Color all_black{0, 0, 0}, all_white{255, 255, 255}, all_red{255, 0, 0},
    all_green{0, 255, 0}, all_blue{0, 0, 255};

Effect one_square(const std::string& attributes, const std::string& children = {}) {
    return compile(in_system(still_square(attributes, children)));
}

// Left, top, right and bottom of what is not black, from the origin.
std::array<int, 4> covered_by(const Bitmap& picture) {
    std::array box{999, 999, -999, -999};
    for (int y = -128; y < 128; ++y) {
        for (int x = -128; x < 128; ++x) {
            if (!is_close(picture.at(x + 128, y + 128), all_black, 20))
                box = {std::min(box[0], x), std::min(box[1], y), std::max(box[2], x + 1),
                       std::max(box[3], y + 1)};
        }
    }
    return box;
}

// Draws emitters that name `four.png`: red and green above, blue and white below.
class WithFourColors {
public:
    WithFourColors() {
        folder.write("four.png", Bitmap{2, 2, {all_red, all_green, all_blue, all_white}});
    }

    Bitmap show(const std::string& attributes, double seconds = 0,
                const std::string& children = {}) {
        return screen.show(
            compile_in(folder, "<PointEmitter Burst='1' Size='64' Filter='Nearest' " + attributes +
                                   ">" + children + "</PointEmitter>"),
            seconds);
    }
    // In the middle of each quarter.
    std::vector<Color> quarters(const std::string& attributes, double seconds = 0,
                                const std::string& children = {}) {
        const Bitmap picture = show(attributes, seconds, children);
        return {picture.at(112, 112), picture.at(144, 112), picture.at(112, 144),
                picture.at(144, 144)};
    }

    Folder folder;
    Screen screen;
};

}  // namespace

TEST_CASE("Additive, Intensity and Pixel give the colours of their formulas") {
    Screen screen(256, {Storage::Bytes, GENERATE(false, true)});
    CHECK(is_close(
        screen.show(one_square("Color='#800000' Additive='0.5'"), 0, {64, 64, 64}).at(128, 128),
        {160, 32, 32}));
    CHECK(is_close(screen.show(one_square("Color='#404040' Intensity='2'")).at(128, 128),
                   {90, 90, 90}));
    CHECK(is_close(screen.show(one_square("Color='Orange' Intensity='50'")).at(128, 128),
                   {255, 165, 0}));
    CHECK(is_close(
        screen.show(one_square("Size='64' Pixel='{Expr rgb(uv.x, uv.y, 0)}'")).at(144, 112),
        {191, 64, 0}, 2));
    CHECK(is_close(
        screen
            .show(one_square("Color='Red' Opacity='0.5' Pixel='{Expr rgb(color.a, color.r, t)}'"),
                  0.25)
            .at(128, 128),
        {128, 255, 64}));
}

TEST_CASE("Light past white blooms in its own hue") {
    Screen screen(256, {Storage::Bytes, GENERATE(false, true)});
    const Color halo =
        screen.show(one_square("Size='8' Color='Orange' Intensity='8'")).at(138, 128);
    CAPTURE(halo);
    CHECK((halo.r > halo.g && halo.g > halo.b));
    CHECK(screen.show(one_square("Size='8' Color='Orange' Intensity='1'")).at(138, 128) ==
          all_black);
    CHECK(
        std::ranges::count(
            screen
                .show(one_square("Size='30' Color='Blue' Blend='Add' Intensity='8'"), 0, all_white)
                .pixels,
            all_white) == 256 * 256);
    CHECK(screen.show(one_square("Size='8' Blend='Subtract' Intensity='8'")).at(138, 128) ==
          all_black);
    // What covers the light leaves no halo.
    CHECK(screen
              .show(compile(in_system(still_square("Size='8' Intensity='8'") +
                                      still_square("Size='16' Color='Black'"))))
              .at(138, 128) == all_black);
}

TEST_CASE("Dissolve is the share that is gone, and differs between particles") {
    Screen screen;
    const auto left_at = [&](double share) {
        return sum_of(screen.show(one_square(fmt::format("Size='200' Dissolve='{}'", share))),
                      &Color::r) /
               40'000;
    };
    CHECK(left_at(0) == 1);
    for (const double share : {0.25, 0.5, 0.9}) CHECK(left_at(share) == near(1 - share, 0.05));
    CHECK(left_at(1) == 0);

    const Bitmap two = screen.show(
        compile("<ParticleSystem><LineEmitter From='-64,0' To='64,0' Along='Even' Burst='2' "
                "Sprite='Square' Size='64' Dissolve='0.5'/></ParticleSystem>"));
    int unlike = 0;
    for (int y = 96; y < 160; ++y) {
        for (int x = 32; x < 96; ++x)
            unlike += is_close(two.at(x, y), two.at(x + 128, y), 128) ? 0 : 1;
    }
    CHECK(unlike > 64 * 64 / 4);
}

TEST_CASE("A mask says what dissolves first, and an edge lies next to what is gone") {
    WithFourColors rig;
    // Their greys are 0.21, 0.72, 0.07 and 1.
    CHECK(rig.quarters("Sprite='Square' Color='Blue' DissolveMask='four.png' Dissolve='0.15' "
                       "DissolveSoftness='0' EdgeWidth='0.2' EdgeColor='Red'") ==
          std::vector{all_red, all_blue, all_black, all_blue});
}

TEST_CASE("Pivot puts that point of the image on the particle, and turns it about there") {
    Screen screen;
    const std::string bar = "ParticleWidth='40' ParticleHeight='4' Pivot='-0.5,0' ";
    CHECK(covered_by(screen.show(one_square(bar))) == std::array{0, -2, 40, 2});
    CHECK(covered_by(screen.show(one_square(bar + "Rotation='90'"))) == std::array{-2, 0, 2, 40});
    for (const char* flip : {"FlipX='True'", "FlipX='{Expr id eq 0}'"})
        CHECK(covered_by(screen.show(one_square(bar + flip))) == std::array{-40, -2, 0, 2});
    const Player player(one_square(bar));
    CHECK(player.sprites().at(0).x == about(20));
    CHECK(player.world.bounds(player.handle)->max.x >= 40);
}

TEST_CASE("A Draw is a further look of the same particle") {
    Screen screen;
    const Effect effect = one_square("Size='10'", "<Draw Offset='20,0' Color='Blue'/>");
    const Bitmap picture = screen.show(effect);
    CHECK(picture.at(128, 128) == all_white);
    CHECK(picture.at(148, 128) == all_blue);
    CHECK(covered_by(picture) == std::array{-5, -5, 25, 5});
    CHECK(Player(effect).particles().size() == 1);

    const std::vector<Sprite> both =
        Player(
            one_square(
                "Size='10' Scale='2' Color='Yellow' Opacity='0.5' Rotation='10' Offset='1,0'",
                "<Draw Size='3' Scale='3' Color='Aqua' Opacity='0.5' Rotation='20' Offset='0,2'/>"))
            .sprites();
    REQUIRE(both.size() == 2);
    CHECK(is_close(both[1].color, {0, 255, 0, 64}));
    CHECK((std::array{both[1].x, both[1].y, both[1].width, both[1].rotation}) ==
          std::array<float, 4>{1, 2, 18, 30});
}

TEST_CASE("Flips, UVs and sample move about in an image") {
    WithFourColors rig;
    const std::string four = "Texture='four.png' ";
    CHECK(rig.quarters(four + "FlipX='True'") ==
          std::vector{all_green, all_red, all_white, all_blue});
    CHECK(rig.quarters(four + "FlipY='{Expr id eq 0}'") ==
          std::vector{all_blue, all_white, all_red, all_green});
    CHECK(rig.quarters(four + "UvOffset='{Expr vec(age, 0)}'", 0.5) ==
          std::vector{all_green, all_red, all_white, all_blue});
    CHECK(rig.quarters(four + "UvScale='0.5,3'") ==
          std::vector{all_blue, all_blue, all_red, all_red});
    const std::string reads = "Sprite='Square' Pixel='{Expr sample(own, uv + vec(0.5, 0))}'";
    CHECK(rig.quarters(reads, 0, "<Image Name='own' Source='four.png'/>") ==
          std::vector{all_green, all_green, all_white, all_white});
    CHECK(rig.quarters(reads, 0, "<Image Name='own' Source='four.png' Wrap='Repeat'/>") ==
          std::vector{all_green, all_red, all_white, all_blue});
    CHECK(rig.quarters(four + "Mesh='Quad' Lighting='0'") ==
          std::vector{all_red, all_green, all_blue, all_white});
    CHECK(rig.quarters(four + "Mesh='Quad' Lighting='0' Orientation='0,180'") ==
          std::vector{all_green, all_red, all_white, all_blue});
}

TEST_CASE("Ramp, FrameBlend and KeepAspect follow the image") {
    WithFourColors rig;
    const std::vector<Color> ramped =
        rig.quarters("Texture='four.png' ColorInterpolation='SRgb' Ramp='{Curve Red, Blue}'");
    CHECK(is_close(ramped[0], {54, 0, 201}));  // the grey of red is 0.2126
    CHECK(ramped[3] == all_red);
    CHECK(is_close(rig.quarters("Texture='four.png' Frames='2x2' FrameBlend='True'", 1 / 16.0)[0],
                   {191, 64, 0}));
    CHECK(is_close(
        rig.quarters("Texture='four.png' Frames='2x2' FrameRate='7' FrameBlend='True'", 0.5)[0],
        {255, 128, 128}));
    CHECK(covered_by(rig.show("Texture='four.png' Frames='2x1' KeepAspect='True'")) ==
          std::array{-16, -32, 16, 32});
}

TEST_CASE("Strips have the pixel stage too, with u from the tail") {
    Screen screen;
    const Bitmap ribbon = screen.show(compile(in_system(
        "<LineEmitter From='-64,0' To='64,0' Along='Even' Burst='5' Size='32' Color='#000040'>"
        "<Ribbon Sprite='Square' Pixel='{Expr rgb(uv.x, 0, color.b)}'/></LineEmitter>")));
    CHECK(is_close(ribbon.at(160, 128), {192, 0, 64}, 2));
    const Bitmap trail =
        screen.show(one_square("Velocity='100,0' Color='#800000' Additive='0.5'",
                               "<Trail Time='0.5' Width='8' Opacity='1' Sprite='Square'/>"),
                    0.5, {64, 64, 64});
    CHECK(is_close(trail.at(150, 128), {160, 32, 32}));
}

TEST_CASE("Distort moves what is behind down the slope of the alpha, whatever the colour") {
    const Folder folder;
    Bitmap slope{64, 1, {}};
    for (int x = 0; x < 64; ++x)
        slope.pixels.push_back(
            {255, 255, 255, static_cast<std::uint8_t>(std::clamp((40 - x) * 16, 0, 255))});
    folder.write("slope.png", slope);
    Screen screen(256, {Storage::Bytes, GENERATE(false, true)});
    const std::string lens =
        "<PointEmitter Burst='1' Texture='slope.png' Size='200' Color='Transparent' Distort='10'/>";
    CHECK(covered_by(screen.show(compile_in(folder, still_square("Size='10'") + lens))) ==
          std::array{5, -5, 15, 5});
    CHECK(covered_by(screen.show(compile_in(folder, lens + still_square("Size='10'")))) ==
          std::array{-5, -5, 5, 5});
}

}  // namespace mote::test
