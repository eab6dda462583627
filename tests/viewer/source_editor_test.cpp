// The window's changes to the source, and its lanes.
#include "tests/viewer/open_file.hpp"

namespace mote::test {
namespace {

std::string sized(const std::string& size, const std::string& more = {}) {
    return "\xEF\xBB\xBF<ParticleSystem>\r\n<!-- é --><PointEmitter Burst = '1'/>" + more +
           "<PointEmitter Name='b'\tSize = '" + size +
           "' LifeSpan='9' Burst='1' />\r\n</ParticleSystem>";
}

struct EditedFile : OpenFile {
    EditedFile() : OpenFile(sized("10")) { bench.select(1); }

    std::string on_disk() const { return read_text(folder / "a.xml"); }
    float size_shown() {
        settle();
        return particles().back().width;
    }
};

}  // namespace

TEST_CASE_METHOD(EditedFile, "A dragged value shows at once, and is saved as one small edit") {
    REQUIRE(bench.editor().fields()[0].name == "Size");
    REQUIRE(bench.edit(0, "125"));
    REQUIRE(bench.edit(0, "30"));
    CHECK(size_shown() == 30);
    CHECK(on_disk() == sized("10"));
    CHECK_FALSE(bench.edit(0, "Red"));
    REQUIRE(bench.save_edit());
    CHECK(on_disk() == sized("30"));

    REQUIRE(bench.undo());
    CHECK(on_disk() == sized("10"));
    CHECK(size_shown() == 10);
    CHECK_FALSE(bench.editor().can_undo());
    REQUIRE(bench.redo());
    CHECK(on_disk() == sized("30"));
    CHECK(bench.editor().fields()[0].text == "30");
}

TEST_CASE_METHOD(EditedFile, "A file that has changed on disk is never overwritten") {
    Status refused;
    SECTION("Before the drag, and not yet noticed") {
        folder.write("a.xml", sized("77"));
        refused = bench.edit(0, "30");
        CHECK(bench.save_edit());
    }
    SECTION("During the drag") {
        REQUIRE(bench.edit(0, "30"));
        folder.write("a.xml", sized("77"));
        REQUIRE(bench.edit(0, "31"));
        refused = bench.save_edit();
        CHECK(size_shown() == 77);
    }
    SECTION("Before an undo") {
        REQUIRE(bench.edit(0, "30"));
        REQUIRE(bench.save_edit());
        save(sized("77"));
        refused = bench.undo();
    }
    REQUIRE_FALSE(refused);
    CHECK(contains(refused.error().message, "changed on disk"));
    CHECK(on_disk() == sized("77"));
}

TEST_CASE_METHOD(EditedFile, "The selection follows its emitter through a save") {
    save(sized("5", "<PointEmitter Size='1' Burst='1'/>"));
    CHECK(open_effect().switches.selected() == 2);
    CHECK(bench.editor().fields()[0].text == "5");
}

TEST_CASE("A resource is edited in the file that has it") {
    const auto library = [](const std::string& color) {
        return "<ResourceDictionary><Color Key='A' Value='" + color + "'/></ResourceDictionary>";
    };
    OpenFile open(in_system("<ParticleSystem.Resources><ResourceDictionary "
                            "Source='lib.xml'/></ParticleSystem.Resources><PointEmitter Burst='1' "
                            "Color='{StaticResource A}'/>"),
                  {{"lib.xml", library("Red")}});
    open.bench.select(0);
    REQUIRE(open.bench.edit(1, "Blue"));
    REQUIRE(open.bench.save_edit());
    CHECK(read_text(open.folder / "lib.xml") == library("Blue"));
}

TEST_CASE("A lane has its emitter's lives, bursts and events") {
    OpenFile open(
        in_system("<PointEmitter Rate='30' LifeSpan='20'/>"
                  "<PointEmitter Burst='3' Delay='1.01' Duration='4' Loop='True' LifeSpan='0.5'>"
                  "<OnDeath Event='gone'/></PointEmitter>"));
    using Sample = viewer::Lanes::Sample;
    const auto samples_with = [&open](std::size_t emitter, bool Sample::*mark) {
        const std::span lane = open.open_effect().timeline.lanes().of(emitter);
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < lane.size(); ++i) {
            if (lane[i].*mark) found.push_back(i);
        }
        return found;
    };
    CHECK(samples_with(0, &Sample::bursts).empty());
    CHECK(samples_with(1, &Sample::bursts) == std::vector<std::size_t>{61, 301, 541});
    CHECK(samples_with(1, &Sample::sends_event) == std::vector<std::size_t>{91, 331, 571});
    CHECK(samples_with(1, &Sample::is_alive).size() == 3 * 30);
}

}  // namespace mote::test
