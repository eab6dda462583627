// Text, tints, pixel grids and the game's axes, as pixels.
#include <set>

#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

constexpr const char* dejavu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

struct Ink {
    int left = 9999, top = 9999, right = -1, bottom = -1;
};

Ink ink_of(const Bitmap& picture) {
    Ink ink;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.at(x, y).r >= 128)
                ink = {std::min(ink.left, x), std::min(ink.top, y), std::max(ink.right, x + 1),
                       std::max(ink.bottom, y + 1)};
        }
    }
    return ink;
}

// In whole pixels.
double red_between(const Bitmap& a, const Bitmap& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        sum += std::abs(a.pixels[i].r - b.pixels[i].r);
    return sum / 255;
}

Effect lettered(const std::string& attributes) {
    return compile(in_system("<PointEmitter Burst='1' Size='30' " + attributes + "/>"),
                   {.root = "/"});
}

}  // namespace

TEST_CASE("A capital is Size high and centred, in either font") {
    Screen screen;
    const std::string font = GENERATE(std::string(), std::string("Font='") + dejavu + "'");
    const Ink ink = ink_of(screen.show(lettered("Text='HH' " + font)));
    CHECK(ink.top == near(113, 1));
    CHECK(ink.bottom == near(143, 1));
    CHECK(ink.left + ink.right == near(256, 2));
    // DejaVu Sans gives H an advance of 1540, bearings of 201 and a height of 1493.
    if (!font.empty()) CHECK(ink.right - ink.left == near((2 * 1540 - 2 * 201) * 30.0 / 1493, 1.5));
}

TEST_CASE("A number is drawn as its digits would be") {
    Screen screen;
    const auto [value, digits] = GENERATE(table<std::string, std::string>({{"0", "0"},
                                                                           {"9.6", "10"},
                                                                           {"305", "305"},
                                                                           {"8999999", "8999999"},
                                                                           {"1234567", "1234567"},
                                                                           {"-0.2", "0"}}));
    CAPTURE(value);
    const std::string font = std::string("' Font='") + dejavu + "'";
    const Bitmap written = screen.show(lettered("Text='" + digits + font));
    const Bitmap computed = screen.show(lettered("Text='{Expr " + value + " + id}" + font));
    CHECK(red_between(written, computed) < 0.2 * sum_of(written, &Color::r));
}

TEST_CASE("A negative number has a sign") {
    Screen screen;
    const Ink sign = ink_of(screen.show(lettered("Text='{Expr id - 305}'")));
    const Ink none = ink_of(screen.show(lettered("Text='{Expr id + 305}'")));
    CHECK(sign.right - sign.left == near((none.right - none.left) * 4.0 / 3, 5));
}

TEST_CASE("Text still reads from the left in a flipped instance") {
    Screen screen;
    const Effect effect = lettered(GENERATE("Text='L7'", "Text='{Expr 17 + id}'"));
    const Bitmap plain = screen.show(effect);
    CHECK(red_between(plain, screen.draw(Player(effect, {.scale = {-1, 1, 1}}).world)) < 2);
}

TEST_CASE("A tint multiplies what a pixel formula gives") {
    Screen screen(16);
    const Effect effect =
        compile(in_system(still_square("Size='16' Pixel='{Expr rgb(1, 0.8, uv.x * 0)}'")));
    CHECK(is_close(screen.draw(Player(effect, {.tint = {255, 128, 255, 128}}).world).at(8, 8),
                   {128, 51, 0, 255}, 2));
}

TEST_CASE("All of an effect lands on its grid, in its palette") {
    Screen screen(64);
    const Color sky{10, 20, 30, 255};
    const Effect effect = compile(
        in_system("<PointEmitter Rate='40' Speed='40' Size='9' Rotation='0..90' Sprite='Square' "
                  "Color='Red..Yellow' Opacity='{Curve 1, 0}'><Trail Width='5'/></PointEmitter>",
                  "PixelSize='4' Palette='Red, Orange, White'"));
    screen.target.clear(sky);
    const Bitmap picture =
        screen.add(Player(effect, {.position = {1.3, 2.1, 0}}).play_to(0.8).world);
    const std::array<Color, 4> allowed{
        {sky, {255, 0, 0, 255}, {255, 165, 0, 255}, {255, 255, 255, 255}}};
    std::set<std::ptrdiff_t> seen;
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) {
            REQUIRE(picture.at(x, y) == picture.at(x & ~3, y & ~3));
            seen.insert(std::ranges::find(allowed, picture.at(x, y)) - allowed.begin());
        }
    }
    CHECK(seen.size() >= 3);
    CHECK_FALSE(seen.contains(4));
}

TEST_CASE("In metres with y up, an effect looks as its author saw it") {
    Screen screen;
    const Effect effect =
        compile(in_system("<PointEmitter Rate='9' Speed='60' Size='30' Sprite='Flame' "
                          "Rotation='20'><Trail Width='4'/></PointEmitter>"
                          "<PointEmitter Burst='1' Text='F4' Size='20' Y='-70'/><PointEmitter "
                          "Burst='1' Mesh='Cone' Orientation='20,0' Size='40' X='80'/>",
                          "Gravity='0,60'"));
    const Bitmap authored = screen.show(effect, 0.8);
    DrawList list;
    Player(effect, {}, {.y_up = true, .units_per_pixel = 1.0 / 64})
        .play_to(0.8)
        .world.collect(list, {.view = Rectangle{{-2, -2}, {2, 2}}, .form = DrawForm::Native});
    screen.target.clear({0, 0, 0, 255});
    REQUIRE(screen.renderer.draw(list.batches()));
    CHECK(sum_of(authored, &Color::r) > 1000);
    CHECK(red_between(authored, screen.picture()) < 5);
}

}  // namespace mote::test
