// Which files an output replaces.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

const std::string one_dot = in_system("<PointEmitter Burst='1'/>");
const std::string render_two_frames = "render fx.xml --size 8x8 --duration 1 --fps 2 ";

}  // namespace

TEST_CASE("An output replaces its own kind of file, and another only with --force") {
    const auto [arguments, name] = GENERATE(table<std::string, std::string>({
        {"compile fx.xml -o a.png", "a.png"},
        {"compile fx.xml -o a --depfile b.xml", "b.xml"},
        {"completion bash -o b.xml", "b.xml"},
        {"completion zsh -o _mote", "_mote"},
        {"completion fish -o mote.fish", "mote.fish"},
        {"manual -o mote.1", "mote.1"},
        {"schema -o a.xsd", "a.xsd"},
        {"export fx.xml -o a", "a"},
        {"export fx.xml -o a.geo", "a.geo"},
        {"export fx.xml -o a.bgeo", "a.bgeo"},
        {"export fx.xml -o 'a#.ply' --frames 1..3", "a3.ply"},
        {"render fx.xml --size 8x8 -o a.png", "a.png"},
        {render_two_frames + "-o 'a#.png'", "a1.png"},
        {render_two_frames + "--sheet -o a.png", "a.png"},
        {render_two_frames + "--sheet -o package.png", "package.json"},
        {render_two_frames + "-o a.gif", "a.gif"},
        {render_two_frames + "-o a.mp4", "a.mp4"},
        {render_two_frames + "-o a.webm", "a.webm"},
        {render_two_frames + "-o a.mov", "a.mov"},
    }));
    const Folder folder;
    folder.write("fx.xml", one_dot);
    const std::string other = R"({"name": "game", "version": "1.0.0"})";
    folder.write(name, other);
    const std::vector<std::string> before = folder.names();

    const Outcome refused = folder.run("mote " + arguments);
    CAPTURE(arguments, refused.err);
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, "'" + name + "' exists, and is not "));
    CHECK(contains(refused.err, "--force"));
    CHECK(read_text(folder / name) == other);
    CHECK(folder.names() == before);

    CHECK(folder.run("mote " + arguments + " --force").status == 0);
    CHECK(read_text(folder / name) != other);
    CHECK(folder.run("mote " + arguments).status == 0);
}

TEST_CASE("Someone else's file in the same syntax is of another kind") {
    const auto [arguments, name, content] = GENERATE(table<std::string, std::string, std::string>({
        {"compile fx.xml -o a.mfx --depfile ", "Makefile", "a.mfx: fx.xml\n\tmote compile\n"},
        {"compile fx.xml -o a.mfx --depfile ", "Makefile", "all: a.mfx\n"},
        {"compile fx.xml -o a.mfx --depfile ", "a.yml", "name: game\nlevels:\n"},
        {"export fx.xml -o ", "budget.csv", "item,cost\nart,9\n"},
        {"completion bash -o ", ".bashrc", "# Written by me\nalias m=mote\n"},
        {"manual -o ", "ls.1", ".TH LS 1\n"},
        {"schema -o ", "levels.xsd", "<xs:schema><xs:element name=\"Level\"/></xs:schema>"},
        {render_two_frames + "--sheet -o a.png # ", "a.json", R"({"meta": {"app": "Aseprite"}})"},
        {render_two_frames + "--sheet -o a.png # ", "a.json", R"({"meta": 3})"},
        {render_two_frames + "--sheet -o a.png # ", "a.json", "{ not JSON"},
    }));
    const Folder folder;
    folder.write("fx.xml", one_dot);
    folder.write(name, content);
    CAPTURE(content);
    CHECK(contains(folder.run("mote " + arguments + name).err, "exists, and is not"));
    CHECK(read_text(folder / name) == content);
}

TEST_CASE("A link is judged by what it leads to, and an empty file has nothing to lose") {
    const Folder folder;
    folder.write("fx.xml", one_dot);
    folder.write("notes.txt", "precious");
    folder.write("empty.mfx", "");
    fs::create_symlink("notes.txt", folder / "a.mfx");
    fs::create_symlink("empty.mfx", folder / "b.mfx");
    fs::create_symlink("gone", folder / "c.mfx");
    CHECK(contains(folder.run("mote compile fx.xml -o a.mfx").err, "is not a compiled effect"));
    CHECK(read_text(folder / "notes.txt") == "precious");
    CHECK(folder.run("mote compile fx.xml -o b.mfx && mote check empty.mfx").status == 0);
    CHECK(contains(folder.run("mote compile fx.xml -o c.mfx").err, "a link to nothing"));
    CHECK(fs::is_symlink(folder / "c.mfx"));
}

TEST_CASE("Not even --force replaces an input, or one output with another") {
    const Folder folder;
    folder.write("fx.xml", one_dot);
    CHECK(contains(folder.run("mote compile fx.xml -o a.mfx --depfile fx.xml --force").err,
                   "is an input"));
    CHECK(contains(folder.run("mote compile fx.xml -o a.mfx --depfile ./a.mfx --force").err,
                   "two files"));
    CHECK(folder.names() == std::vector<std::string>{"fx.xml"});
    CHECK(read_text(folder / "fx.xml") == one_dot);
}

}  // namespace mote::test
