// The logic behind the window's panels, without a window.
#include "viewer/workbench/workbench.hpp"

#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/viewer/open_file.hpp"
#include "viewer/workbench/browser.hpp"
#include "viewer/workbench/command_line.hpp"
#include "viewer/workbench/layout.hpp"

namespace mote::test {
namespace {

using viewer::Stage;

std::string one_of_size(const std::string& size) {
    return in_system("<PointEmitter Burst='1' LifeSpan='9' Size='" + size + "'/>");
}

const std::string control_panel = in_system(
    "<Parameter Name='Big' Default='4' Min='1' Max='9'/><Parameter Name='Tint' Default='Red'/>"
    "<Parameter Name='Spot' Default='30,0'/><Parameter Name='On' Default='True'/>"
    "<PointEmitter Name='a' Rate='10' LifeSpan='2' Speed='0..50' Size='{Binding Big}' "
    "Color='{Binding Tint}' Opacity='{Expr On ? 1 : 0.5}'><Attractor Position='{Binding Spot}'/>"
    "</PointEmitter><PointEmitter Name='b'><Burst Count='5' Trigger='bang'/></PointEmitter>",
    "Width='200' Height='200' CameraTarget='0,0'");

}  // namespace

TEST_CASE("The workbench follows includes at the same time, and keeps the last good version") {
    OpenFile open("<Effect><Include Source='part.xml'/></Effect>",
                  {{"part.xml", one_of_size("1")}});
    open.play(0.25);
    CHECK(!open.notices_save());

    open.folder.write("part.xml", one_of_size("22"));
    CHECK(open.notices_save());
    CHECK(open.particles().at(0).width == 22);
    CHECK(open.particles().at(0).age == 0.25);

    open.folder.write("part.xml", one_of_size("huge"));
    CHECK(open.notices_save());
    CHECK(open.bench.is_broken());
    CHECK(contains(open.bench.diagnostics()[0].source_line, "Size='huge'"));
    fs::remove(open.folder / "part.xml");
    CHECK(open.notices_save());
    CHECK(open.particles().at(0).width == 22);

    fs::rename(open.folder.write("part.tmp", one_of_size("333")), open.folder / "part.xml");
    CHECK(open.notices_save());
    CHECK(open.bench.diagnostics().empty());
    CHECK(open.particles().at(0).width == 333);
}

TEST_CASE("The workbench follows a texture, also one that is missing at first") {
    OpenFile open(in_system("<PointEmitter Burst='1' Texture='dot.png'/>"));
    CHECK(open.bench.open_effect() == nullptr);
    for (const int side : {2, 16}) {
        open.folder.write(
            "dot.png",
            Bitmap{side, side, std::vector<Color>(static_cast<std::size_t>(side * side))});
        CHECK(open.notices_save());
        DrawList list;
        open.time_control().shown().world().collect(list);
        CHECK(static_cast<int>(list.batches()[0].texture->width) == side);
    }
}

TEST_CASE("The workbench keeps values, switches and the view over a save") {
    OpenFile open(control_panel);
    open.set("Big", 7);
    open.set("Tint", Color{0, 0, 255, 255});
    open.open_effect().switches.channels[0].muted = true;
    open.open_effect().stage.viewpoint.zoom(2, {0, 0});
    open.save(
        in_system("<Parameter Name='Big' Default='2' Max='5'/><Parameter Name='Tint' Default='3'/>"
                  "<PointEmitter Name='new' Burst='1' Size='{Expr Big + Tint}'/>"
                  "<PointEmitter Name='a' Burst='2'/>",
                  "Width='200' Height='200' CameraTarget='0,0'"));
    CHECK(open.particles().at(0).width == 5 + 3);
    CHECK(open.drawn() == 1);
    CHECK(open.open_effect().stage.viewpoint.units_per_pixel() == 0.5);

    open.open_effect().switches.channels[1].solo = true;
    open.settle();
    CHECK(open.drawn() == 2);
}

TEST_CASE("The workbench scrubs both ways to what playing shows, triggers included") {
    OpenFile open(control_panel);
    open.play(0.5);
    open.time_control().trigger("bang");
    open.play(0.25);
    const Particles played = open.particles();
    CHECK(played.size() == 8 + 5);
    for (const double elsewhere : {7.0, 0.25}) {
        open.time_control().seek(elsewhere);
        open.settle();
        CHECK(open.particles().back().emitter == 0);
        open.time_control().seek(0.75);
        open.settle();
        CHECK(open.particles() == played);
    }
    open.time_control().step(-3);
    open.play(1);
    CHECK(open.time_control().time() == near(0.75 - 3 / 60.0, 1e-9));
    CHECK(open.bench.is_still());

    open.time_control().restart();
    open.time_control().paused = false;
    open.time_control().speed = 0.5;
    open.settle();
    open.play(1.5);
    CHECK(open.particles().size() == 8);
}

TEST_CASE("The workbench replays a paused moment with a new value, seed or quality") {
    OpenFile open(in_system(
        "<Parameter Name='N' Default='100'/><PointEmitter Burst='{Binding N}' Speed='9'/>"));
    open.time_control().step(30);
    open.set("N", 4000);
    const Particles before = open.particles();
    CHECK(before.size() == 4000);
    open.set("N", std::nan(""));
    open.time_control().set_seed(2);
    open.settle();
    CHECK(open.particles().size() == 4000);
    CHECK(open.particles() != before);
    open.time_control().set_quality(0.5);
    open.settle();
    CHECK(open.particles().size() == near(2000, 130));
    CHECK(open.particles().at(0).age == 0.5);
    open.time_control().reset("N");
    open.time_control().set_quality(1);
    open.settle();
    CHECK(open.particles().size() == 100);
}

TEST_CASE("The workbench's timeline holds a one-shot, which plays again") {
    OpenFile open(in_system("<PointEmitter Burst='7' LifeSpan='0.5'/>"));
    const viewer::Timeline& timeline = open.open_effect().timeline;
    CHECK(timeline.range().end == near(0.5, 0.02));
    CHECK(timeline.counts()[29] == 7);
    CHECK(timeline.counts().back() == 0);
    open.play(0.75);
    CHECK(open.particles().empty());
    open.play(0.5);
    CHECK(open.particles().size() == 7);

    open.save(in_system("<PointEmitter Rate='10' LifeSpan='Forever'/>"));
    CHECK(timeline.range().end == 10);
    open.time_control().seek(25);
    open.settle();
    CHECK(timeline.range().begin == 20);
    CHECK(timeline.counts()[3 * 60 + 3] == 231);
}

TEST_CASE("The workbench finds each emitter's colour over a life") {
    OpenFile open(
        in_system("<PointEmitter Rate='5' ColorInterpolation='SRgb' Color='{Curve Red, Blue}' "
                  "Opacity='{Curve 1, 0}'/>"
                  "<PointEmitter><Burst Count='1' Trigger='never'/></PointEmitter>",
                  "Prewarm='2'"));
    const viewer::ColorCurves& colors = open.open_effect().timeline.colors();
    CHECK(colors.of(1).empty());
    REQUIRE(colors.of(0).size() == 3);
    const viewer::ColorCurve& curve = colors.of(0).back();
    CHECK(curve.front().share < 0.05);
    CHECK(curve.back().share > 0.95);
    for (const viewer::ColorStop stop : curve) {
        const auto level = static_cast<std::uint8_t>(255 * stop.share);
        const auto rest = static_cast<std::uint8_t>(255 - level);
        CHECK(is_close(stop.color, {rest, 0, level, rest}, 2));
    }
}

TEST_CASE("The workbench's pointer drags a handle, the effect or the view") {
    // The stage is 200 pixels square, a pixel to a unit, with the origin in its middle.
    OpenFile open(control_panel);
    open.time_control().paused = true;
    Stage& stage = open.open_effect().stage;
    open.drag(Stage::Button::Primary, {133, 102}, {153, 62});
    CHECK(viewer::play_arguments(open.time_control()) == "--set Spot=50,-40");
    open.drag(Stage::Button::Primary, {20, 180}, {30, 160});
    CHECK(open.particles().at(0).position == glm::vec3(10, -20, 0));
    CHECK(stage.grips(open.time_control()).front().place == glm::vec3(60, -60, 0));
    open.drag(Stage::Button::Other, {0, 0}, {7, 0});
    CHECK(viewer::view_arguments(stage.viewpoint, {0, 0, 0}) ==
          "--size 200x200 --view -107,-100,200,200");
    stage.fit(open.time_control());
    CHECK(stage.viewpoint.region()->centre() == glm::vec2(10, -20));

    open.save(in_system("<PointEmitter Burst='1'/>",
                        "Dimensions='3' Camera='0,0,5' CameraTarget='0,0,0'"));
    open.drag(Stage::Button::Primary, {20, 20}, {60, 20});
    CHECK(stage.viewpoint.camera()->position.x < -1);
    CHECK(glm::length(stage.viewpoint.camera()->position) == about(5));
    open.drag(Stage::Button::ShiftPrimary, {20, 20}, {20, 50});
    CHECK(glm::distance(*stage.viewpoint.to_pixel(open.particles().at(0).position), {100, 130}) <
          0.01);
}

TEST_CASE("The workbench's copied arguments play the same on the command line") {
    OpenFile open(control_panel);
    CHECK(viewer::play_arguments(open.time_control()).empty());
    open.set("Big", 99);
    open.set("Tint", Color{1, 2, 255, 128});
    open.set("On", false);
    open.time_control().set_seed(5);
    open.settle();
    open.play(0.5);
    open.time_control().trigger("bang");
    const std::string arguments = viewer::play_arguments(open.time_control());
    CHECK(arguments ==
          "--set Big=9 --set 'Tint=#800102FF' --set On=False --seed 5 --trigger bang@0.5");
    const Outcome outcome = open.folder.run("mote export a.xml --time 0.75 " + arguments);
    CHECK(contains(outcome.out, ",9,9,0,1,2,255,64\n"));
    CHECK(contains(outcome.out, "\nb,4,0.25,"));
}

TEST_CASE("The workbench frames an effect that waits for a trigger") {
    OpenFile open(in_system(
        "<PointEmitter X='900' Size='300'><Burst Count='1' Trigger='go'/></PointEmitter>"));
    CHECK(open.open_effect().stage.viewpoint.region()->centre().x == near(900, 1));
    CHECK(open.open_effect().stage.viewpoint.region()->size.x > 300);
}

TEST_CASE("The workbench lists a folder's effects") {
    const Folder folder;
    for (const char* name : {"b.xml", "A.PEX", "c.mfx", ".#b.xml", "b.png"}) folder.write(name, "");
    fs::create_directory(folder / "more.xml");
    const std::vector<fs::path> files = viewer::list_effects(folder / "");
    CHECK(files == std::vector{folder / "A.PEX", folder / "b.xml", folder / "c.mfx"});
    CHECK(viewer::neighbour(files, files[0], -1) == files[2]);
    CHECK(viewer::neighbour(files, "gone.xml", 1) == files[0]);
    CHECK(viewer::list_effects(folder / "nowhere").empty());
}

TEST_CASE("The workbench's panels tile a window of any size, and Tab reaches the controls") {
    using viewer::Panels;
    const glm::uvec2 window(GENERATE(1U, 100U, 400U, 640U, 1280U, 3840U),
                            GENERATE(1U, 250U, 720U, 2160U));
    CAPTURE(window.x, window.y);
    const viewer::Layout layout = viewer::lay_out(window, Panels::Fitting, true);
    float area = 0;
    for (const viewer::Area& part :
         {layout.stage, layout.timeline, layout.inspector, layout.browser})
        area += part.size.x * part.size.y;
    CHECK(area == static_cast<float>(window.x * window.y));
    CHECK(layout.stage.size.x >= static_cast<float>(std::min(window.x, 280U)));
    CHECK(layout.stage.size.y >= static_cast<float>(std::min(window.y, 200U)));
    const Panels next = viewer::toggled(Panels::Fitting, window, true);
    CHECK(viewer::lay_out(window, next, true).inspector.is_empty() != layout.inspector.is_empty());
}

}  // namespace mote::test
