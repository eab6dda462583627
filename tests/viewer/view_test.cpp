// The live preview: its logic without a window, and then the window itself.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/live_effect.hpp"

namespace mote::test {
namespace {

std::string part(const std::string& size) {
    return in_system("<PointEmitter Burst='1' Size='" + size + "'/>");
}

viewer::LiveEffect open(const fs::path& file) {
    viewer::PlayOptions options;
    options.file = file;
    return viewer::LiveEffect(viewer::load_scene(options));
}

// A change counts once it has been seen twice.
bool settle(viewer::LiveEffect& effect) {
    return !effect.refresh() && effect.refresh() && !effect.refresh();
}

}  // namespace

TEST_CASE("A live effect follows its includes, and keeps the last good version") {
    const Folder folder;
    folder.write("part.xml", part("1"));
    viewer::LiveEffect effect =
        open(folder.write("a.xml", "<Effect><Include Source='part.xml'/></Effect>"));
    effect.advance(0.25);
    CHECK(!settle(effect));

    folder.write("part.xml", part("22"));
    CHECK(settle(effect));
    CHECK(effect.playback().particles().at(0).width == 22);
    CHECK(effect.playback().particles().at(0).age == 0.25);

    fs::remove(folder / "part.xml");
    CHECK(settle(effect));
    CHECK(effect.is_broken());
    CHECK(effect.playback().particles().at(0).width == 22);

    fs::rename(folder.write("part.tmp", part("333")), folder / "part.xml");
    CHECK(settle(effect));
    CHECK(!effect.is_broken());
    CHECK(effect.playback().particles().at(0).width == 333);
}

TEST_CASE("A live one-shot plays again") {
    const Folder folder;
    viewer::LiveEffect effect = open(folder.write("a.xml", part("1")));
    for (int i = 0; i < 4; ++i) effect.advance(0.25);
    CHECK(effect.playback().particles().empty());
    for (int i = 0; i < 3; ++i) effect.advance(0.25);
    CHECK(effect.playback().particles().size() == 1);
}

TEST_CASE("view says what is wrong when there is no display") {
    const Folder folder;
    folder.write("a.xml", part("1"));
    const Outcome unset = folder.run("mote view a.xml");
    CHECK(unset.status == 1);
    CHECK(contains(unset.err, "DISPLAY is not set"));
    CHECK(contains(unset.err, "mote render a.xml"));
    CHECK(contains(folder.run("DISPLAY=:4321 mote view a.xml").err,
                   "':4321' that DISPLAY names cannot be opened"));
}

TEST_CASE("The window shows each save, survives a broken one, and quits on Escape") {
    const Outcome outcome =
        Folder().run("xvfb-run -a -s '-screen 0 320x240x24 -noreset' bash '" +
                     (project_folder() / "tests/viewer/drive_window.sh").string() + "'");
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 0);
}

}  // namespace mote::test
