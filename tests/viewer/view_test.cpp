// The window itself.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

TEST_CASE("view says what is wrong when there is no display") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Burst='1'/>"));
    const Outcome unset = folder.run("mote view a.xml");
    CHECK(unset.status == 1);
    CHECK(contains(unset.err, "DISPLAY is not set"));
    CHECK(contains(unset.err, "mote render a.xml"));
    CHECK(contains(folder.run("DISPLAY=:4321 mote view a.xml").err,
                   "':4321' that DISPLAY names cannot be opened"));
    CHECK(contains(folder.run("mkdir empty; mote view empty").err, "'empty' holds no effect"));
    CHECK(folder.run("mote view . --set A=1").status == 2);
}

TEST_CASE("view opens no window for what an edit of the file would not mend") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Burst='1'/>"));
    folder.write("a.mfx", "");
    for (const char* arguments : {"absent.xml", "a.mfx", "a.xml --set Absent=1"}) {
        const Outcome outcome = folder.run(std::string("mote view ") + arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 1);
        CHECK(!contains(outcome.err, "window"));
    }
}

TEST_CASE("The window does what an author does to it") {
    const std::string story = GENERATE("editing", "dragging", "browsing", "beginning", "orbiting");
    const Outcome outcome =
        Folder().run("xvfb-run -a -s '-screen 0 900x600x24 -noreset' /usr/bin/python3 '" +
                     (project_folder() / "tests/viewer/drive_window.py").string() + "' " + story);
    INFO(story << '\n' << outcome.out << outcome.err);
    CHECK(outcome.status == 0);
}

}  // namespace mote::test
