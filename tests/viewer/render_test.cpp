// Pixels, through the command, its private display and the SFML adapter.
#include <map>
#include <numbers>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

// The world from -32 to 32, a pixel to a unit.
Bitmap render(const Folder& folder, const std::string& emitters,
              const std::string& background = "Black") {
    folder.write("a.xml", in_system(emitters));
    const Outcome outcome = folder.run(
        "mote render a.xml -o a.png --time 0 --size 64x64 --view -32,-32,64,64 --background '" +
        background + "'");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return read_image(folder / "a.png");
}

Bitmap render(const std::string& emitters, const std::string& background = "Black") {
    return render(Folder(), emitters, background);
}

std::string square(const std::string& attributes) {
    return "<PointEmitter Burst='1' Sprite='Square' Size='20' " + attributes + "/>";
}

double lit_area(const Bitmap& image) {
    double area = 0;
    for (const Color pixel : image.pixels) area += pixel.r / 255.0;
    return area;
}

void check_pixel(const Bitmap& image, int x, int y, Color expected, int levels = 1) {
    INFO("at " << x << ',' << y << ": " << image.at(x, y) << " for " << expected);
    CHECK(is_close(image.at(x, y), expected, levels));
}

}  // namespace

TEST_CASE("Each blend mode follows its formula, and opacity 0 changes nothing") {
    // The source is 200,100,0 at half opacity; the target is 100,150,200.
    const auto [blend, expected] = GENERATE(table<std::string, Color>({
        {"Blend='Alpha'", {150, 125, 100, 255}},
        {"Blend='Add'", {200, 200, 200, 255}},
        {"Blend='Multiply'", {89, 104, 100, 255}},
        {"Blend='Screen'", {161, 171, 200, 255}},
        {"Blend='Subtract'", {0, 100, 200, 255}},
        {"BlendFactors='SrcAlpha One'", {200, 200, 200, 255}},
    }));
    CAPTURE(blend);
    const Bitmap image = render(square("X='-16' Color='#C86400' Opacity='0.5' " + blend) +
                                    square("X='16' Color='#C86400' Opacity='0' " + blend),
                                "#6496C8");
    check_pixel(image, 16, 32, expected);
    check_pixel(image, 48, 32, {100, 150, 200, 255}, 0);
}

TEST_CASE("Alpha is premultiplied on the way and straight in the file") {
    check_pixel(render(square("Opacity='0.5'"), "Blue"), 32, 32, {128, 128, 255, 255});
    const Bitmap clear =
        render(square("X='-16' Opacity='0.5'") + square("X='16' Color='#800000' Blend='Add'"),
               "Transparent");
    check_pixel(clear, 16, 32, {255, 255, 255, 128}, 0);
    check_pixel(clear, 48, 32, {255, 0, 0, 128}, 0);
    CHECK(clear.at(32, 2).a == 0);
}

TEST_CASE("A white sprite's filtered edge stays white over white") {
    const Folder folder;
    folder.write(
        "dot.png",
        Bitmap{2, 2, {{255, 255, 255, 255}, {0, 0, 0, 0}, {0, 0, 0, 0}, {255, 255, 255, 90}}});
    const Bitmap image =
        render(folder,
               "<PointEmitter Burst='1' Texture='dot.png' Size='50' Rotation='17'/><PointEmitter "
               "Burst='1' Size='13.3' Sprite='Star'/>",
               "White");
    CHECK(std::ranges::all_of(image.pixels, [](Color pixel) {
        return pixel == Color{255, 255, 255, 255};
    }));
}

TEST_CASE("The built-in sprites have their shapes and smooth edges") {
    std::map<std::string, Bitmap> drawn;
    for (const std::string name : {"Ellipse", "Square", "Glow", "Smoke", "Spark", "Star", "Ring"}) {
        CAPTURE(name);
        const Bitmap& image = drawn[name] =
            render("<PointEmitter Burst='1' Position='0.3,0' Size='60' Sprite='" + name + "'/>");
        CHECK(std::ranges::any_of(image.pixels,
                                  [](Color pixel) { return pixel.r > 20 && pixel.r < 250; }));
        CHECK((image.at(32, 32).r > 128) == (name != "Ring"));
        CHECK((image.at(4, 4).r > 0) == (name == "Square"));
        CHECK(image.at(0, 32).r == 0);
    }
    CHECK(lit_area(drawn["Ellipse"]) == near(std::numbers::pi * 30 * 30, 30));
    CHECK(lit_area(drawn["Square"]) == near(60 * 60, 40));
    CHECK(drawn["Spark"].at(48, 32).r > 3 * drawn["Spark"].at(32, 48).r);
    CHECK(drawn["Star"].at(32, 12).r > 200);
    CHECK(drawn["Star"].at(32, 52).r == 0);
    CHECK(drawn["Ring"].at(57, 32).r > 200);
}

TEST_CASE("Textures in each format stand the right way up") {
    const std::string name = GENERATE("tiles.png", "tiles.jpg", "tiles.BMP");
    const std::array<Color, 4> colors{
        {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 255}}};
    Bitmap tiles{34, 32, {}};  // a BMP's rows then need padding
    for (unsigned i = 0; i < 34 * 32; ++i)
        tiles.pixels.push_back(colors[i / 34 / 16 * 2 + i % 34 / 17]);
    const Folder folder;
    // SFML 3 writes only to a name in lower case.
    const std::string written = name == "tiles.BMP" ? "tiles.bmp" : name;
    folder.write(written, tiles);
    fs::rename(folder / written, folder / name);
    const std::string emitter = "<PointEmitter Burst='1' Size='64' Texture='" + name + "' ";
    const Bitmap whole = render(folder, emitter + "/>");
    for (int i = 0; i < 4; ++i)
        check_pixel(whole, 12 + i % 2 * 40, 12 + i / 2 * 40, colors[static_cast<std::size_t>(i)],
                    6);
    check_pixel(render(folder, emitter + "Rotation='90'/>"), 52, 12, colors[0], 6);
    check_pixel(render(folder, emitter + "Frames='2x2' Frame='2'/>"), 32, 32, colors[2], 6);

    const std::string content = read_text(folder / name);
    folder.write(name, content.substr(0, content.size() - 40));
    CHECK(contains(folder.run("mote check a.xml").err, "truncated"));
}

TEST_CASE("An outline has its own colour and keeps its thickness as the size changes") {
    const Bitmap image = render(
        "<PointEmitter Burst='2' Sprite='Square' PositionOffset='{Expr vec(id * 32 - 16, 0)}' "
        "Size='{Expr id lt 1 ? 28 : 14}' "
        "Color='Blue' Stroke='Red' StrokeThickness='3'/>");
    check_pixel(image, 16, 32, {0, 0, 255, 255});
    check_pixel(image, 3, 32, {255, 0, 0, 255}, 12);
    CHECK(lit_area(image) == near(28 * 28 - 22 * 22 + 14 * 14 - 8 * 8, 45));
}

TEST_CASE("An effect is framed wherever it is, at its own size and background") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<CircleEmitter X='5000' Y='-900' Radius='300' Rate='900' Size='40'/>",
                           "Width='90' Height='60' Background='Navy'"));
    REQUIRE(folder.run("DISPLAY=:4321 mote render a.xml -o a.png").status == 0);
    const Bitmap image = read_image(folder / "a.png");
    REQUIRE(image.width == 90);
    REQUIRE(image.height == 60);
    check_pixel(image, 2, 30, {0, 0, 128, 255}, 0);
    CHECK(lit_area(image) == near(std::numbers::pi * 30 * 30, 600));
}

TEST_CASE("render starts no other program, and says so when there is no OpenGL") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='9'/>"));
    CHECK(folder.run("command=$(command -v mote); PATH=/nowhere $command render a.xml -o a.png")
              .status == 0);
    const Outcome missing =
        folder.run("__EGL_VENDOR_LIBRARY_DIRS=/nowhere mote render a.xml -o b.png");
    CHECK(missing.status == 1);
    CHECK(contains(missing.err, "libegl-mesa0"));
    CHECK(!fs::exists(folder / "b.png"));
}

TEST_CASE("A command that is told to plays on the card, or fails and says why") {
    const Folder folder;
    folder.write(
        "a.xml",
        in_system("<PointEmitter Rate='90' Speed='20' Simulation='Gpu'><Vortex/></PointEmitter>"
                  "<PointEmitter Rate='9'><Trail/></PointEmitter><PointEmitter Rate='9'/>"));
    const std::string explained = folder.run("mote explain a.xml").out;
    for (const char* place : {"the GPU, as it asks", "the processor, because it has a Trail",
                              "the processor, because it does not ask"})
        CHECK(contains(explained, std::string("runs on: ") + place));
    for (const std::string command :
         {"render a.xml -o b.png", "export a.xml", "bench a.xml --duration 0.2"}) {
        CAPTURE(command);
        CHECK(folder.run("mote " + command + " --simulation gpu").status == 0);
        const Outcome missing =
            folder.run("__EGL_VENDOR_LIBRARY_DIRS=/nowhere mote " + command + " --simulation gpu");
        CHECK(missing.status == 1);
        CHECK(contains(missing.err, "EGL has no OpenGL"));
    }
    CHECK(std::ranges::count(folder.run("mote export a.xml --simulation gpu --time 0.95").out,
                             '\n') == 1 + 86 + 9 + 9);
    CHECK(folder.run("__EGL_VENDOR_LIBRARY_DIRS=/nowhere mote export a.xml").status == 0);
    CHECK(folder.run("mote export a.xml --simulation card").status == 2);
}

TEST_CASE("render puts a backdrop behind an effect, at any scale") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<PointEmitter Burst='1' Sprite='Square' Size='4' Color='Red'/>",
                           "Width='40' Height='20' CameraTarget='0,0'"));
    folder.write("sky.png", Bitmap{20, 10, std::vector<Color>(200, {0, 0, 255, 255})});
    REQUIRE(folder.run("mote render a.xml -o a.png --time 0 --backdrop sky.png --scale 3").status ==
            0);
    const Bitmap image = read_image(folder / "a.png");
    REQUIRE(std::pair(image.width, image.height) == std::pair(120, 60));
    CHECK(std::ranges::count(image.pixels, Color{255, 0, 0, 255}) == 12 * 12);
    CHECK(std::ranges::count(image.pixels, Color{0, 0, 255, 255}) == 60 * 30 - 12 * 12);
    CHECK(folder.run("mote render a.xml -o sky.png --backdrop sky.png --force").status == 1);
    CHECK(contains(folder.run("mote render a.xml -o b.png --backdrop a.xml").err,
                   "cannot use the image 'a.xml'"));
    CHECK(contains(folder.run("mote render a.xml -o b.png --size 8000x9 --scale 2").err,
                   "the limit is 8192"));
    CHECK(contains(folder.run("mote render a.xml -o b.png --ground").err, "for 3D"));
}

TEST_CASE("The ground hides what is under it, and not what lies on it") {
    const Folder folder;
    folder.write(
        "a.xml",
        in_system(
            "<PointEmitter Burst='1' Sprite='Square' Size='1' Align='Ground' X='-1' Color='Lime'/>"
            "<PointEmitter Burst='1' Sprite='Square' Size='1' Y='-1' Color='Red'/>",
            "Dimensions='3' Camera='0,2,6' CameraTarget='0,0,0'"));
    const auto reds_and_greens = [&folder](const std::string& option) {
        REQUIRE(folder.run("mote render a.xml -o a.png --time 0 " + option).status == 0);
        const Bitmap image = read_image(folder / "a.png");
        return std::pair(std::ranges::count(image.pixels, Color{255, 0, 0, 255}),
                         std::ranges::count(image.pixels, Color{0, 255, 0, 255}));
    };
    const auto [reds, greens] = reds_and_greens("");
    CHECK(std::min(reds, greens) > 1000);
    CHECK(reds_and_greens("--ground") == std::pair(std::ptrdiff_t{0}, greens));
}

TEST_CASE("render says why a picture is empty") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Burst='1'/>"));
    folder.write("b.xml",
                 in_system("<PointEmitter><Burst Count='1' Trigger='hit'/></PointEmitter>"));
    const auto said = [&folder](const std::string& arguments) {
        const Outcome outcome = folder.run("mote render --size 16x16 " + arguments);
        CHECK(outcome.status == 0);
        return outcome.err;
    };
    const std::string empty = "mote: warning: nothing of the effect is in the picture: ";
    CHECK(said("a.xml -o a.png --time 5") == empty + "no particle is alive at that time\n");
    CHECK(said("a.xml -o a.png --view 500,500,9,9") ==
          empty + "its particles are out of view, or not drawn\n");
    CHECK(said("b.xml -o a.gif --duration 0.2") == empty + "it may be waiting for --trigger hit\n");
    CHECK(said("b.xml -o a.gif --duration 0.4 --trigger hit@0.2").empty());
}

}  // namespace mote::test
