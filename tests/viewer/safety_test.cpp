// Limits, failed writes, interruptions and odd names.
#include <nlohmann/json.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

const std::string busy_effect = in_system(
    "<PointEmitter Burst='9000' LifeSpan='Forever' Speed='1..99' Size='1' Color='Red..Blue'/>");

}  // namespace

TEST_CASE("Exports that make no sense or are too large are refused before anything is written") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"export -o a.ply --frames 1..3", "needs an output with ####"},
        {"export --frames 1..3", "needs an output with ####"},
        {"export -o 'a##.ply'", "needs --frames"},
        {"export -o 'a#.ply' --frames 1..3 --time 1", "give one of them"},
        {"export -o 'a#.ply' --frames 3..1", "in order"},
        {"export -o 'a#.ply' --frames 1...3", "FIRST..LAST"},
        {"export -o 'a#.ply' --frames 0..100000", "limit of 100000 frames"},
        {"export -o 'a#.ply' --frames 999999 --fps 0.0001", "later than"},
        {"export -o a.ply --max-size lots", "a number of bytes"},
        {"render -o a.gif --fps 51", "0.01 to 50"},
        {"render -o a.gif --duration 0", "from 0.001"},
        {"render -o a.gif --duration 1e9", "the limit is 100000"},
        {"render -o a.mp4 --duration 100 --size 8192x8192", "pixels"},
        {"render -o a.gif --loop --duration 1 --crossfade 2", "longer than"},
        {"render -o a.gif --crossfade 1", "needs --loop"},
        {"render -o 'a##.gif'", "only PNGs"},
        {"render -o a.gif --sheet", "must end in .png"},
        {"render -o a.png --columns 2", "needs --sheet"},
        {"render -o a.png --frame-keys numbers", "needs --sheet"},
        {"render -o a.png --duration 1", "holds one frame"},
        {"render -o a.png --sheet --duration 9", "the limit is 8192"},
    }));
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='1'/>"));
    const Outcome outcome = folder.run("mote " + arguments + " a.xml");
    CAPTURE(arguments, outcome.err);
    CHECK(outcome.status == 2);
    CHECK(contains(outcome.err, cause));
    CHECK(folder.names() == std::vector<std::string>{"a.xml"});
}

TEST_CASE("An export stops before the file that would pass its size limit") {
    const Folder folder;
    folder.write("a.xml", busy_effect);
    folder.write("f3.bgeo", "precious");
    // A frame is 9000 points of 64 bytes.
    const Outcome outcome =
        folder.run("mote export a.xml --frames 1..9 -o 'f#.bgeo' --max-size 1.2M --force");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err,
                   "cannot write 'f3.bgeo': the export would be larger than --max-size"));
    CHECK(folder.names() == std::vector<std::string>{"a.xml", "f1.bgeo", "f2.bgeo", "f3.bgeo"});
    CHECK(read_text(folder / "f3.bgeo") == "precious");
}

TEST_CASE("A full disk is reported for every kind of file, and loses nothing") {
    const auto [command, name] = GENERATE(table<std::string, std::string>({
        {"export a.xml", "a.geo"},
        {"export a.xml", "a.bgeo"},
        {"export a.xml", "a.ply"},
        {"schema", "a.xsd"},
        {"render a.xml --duration 0.1 --size 32x32", "a.gif"},
        {"render a.xml --duration 0.1 --size 32x32", "a.mov"},
        {"render a.xml --duration 0.1 --size 32x32 --sheet", "a.png"},
    }));
    const Folder folder;
    folder.write("a.xml", busy_effect);
    folder.write("a.json", "precious");
    fs::create_symlink("/dev/full", folder / name);
    const Outcome outcome = folder.run("mote " + command + " --force -o " + name);
    CAPTURE(name, outcome.err);
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "cannot write '" + name + "'"));
    CHECK(contains(outcome.err, "No space left on device"));
    CHECK(read_text(folder / "a.json") == "precious");
    CHECK(folder.names().size() == 3);
}

TEST_CASE("A closed pipe is an error with a message") {
    const Folder folder;
    folder.write("a.xml", busy_effect);
    for (const std::string command : {"export a.xml", "schema"}) {
        const Outcome outcome = folder.run("set -o pipefail; mote " + command + " | head -c 1");
        CHECK(outcome.status == 1);
        CHECK(outcome.err == "mote: error: cannot write to standard output: Broken pipe\n");
    }
    CHECK(folder.run("mote --help >/dev/full").status == 1);
}

TEST_CASE("An interrupted job says so, and leaves the old file and no other") {
    const auto [name, signal, status] = GENERATE(table<std::string, std::string, int>(
        {{"a.gif", "INT", 130}, {"a.mp4", "INT", 130}, {"a.webm", "TERM", 143}}));
    const Folder folder;
    folder.write("a.xml", busy_effect);
    folder.write(name, "precious");
    // A script's background jobs ignore Ctrl-C unless they are told otherwise.
    const Outcome outcome = folder.run(
        "env --default-signal=INT mote render a.xml --duration 1000 --view 0,0,64,64 --force -o " +
        name +
        " &\n"
        "until compgen -G '.mote-*' || ! kill -0 $!; do sleep 0.02; done\n"
        "sleep 0.3; kill -" +
        signal + " $!; wait $!");
    CHECK(outcome.status == status);
    CHECK(contains(outcome.err, "mote: error: interrupted"));
    CHECK(read_text(folder / name) == "precious");
    CHECK(folder.names() == std::vector<std::string>{name, "a.xml"});
}

TEST_CASE("A frame of a sequence never replaces a texture that the effect reads") {
    const Folder folder;
    const std::string texture = read_text(folder.write("f1.png", Bitmap{1, 1, {{1, 2, 3, 255}}}));
    folder.write("a.xml", in_system("<PointEmitter Burst='1' Texture='f1.png'/>"));
    CHECK(contains(folder.run("mote render a.xml -o 'f#.png' --duration 1 --size 8x8").err,
                   "is an input"));
    CHECK(read_text(folder / "f1.png") == texture);
}

TEST_CASE("Printable text keeps letters, and loses what a terminal would obey") {
    CHECK(printable("Größe 火 🔥") == "Größe 火 🔥");
    CHECK(printable("a\x1B[2Jb\nc\x7F") == "a [2Jb c ");
    CHECK(printable("a\xC2\x9Bz\xE2\x80\xA8!") == "a z !");
    CHECK(printable("\x9B|\xC0\x9B|\xE2") == "\uFFFD|\uFFFD|\uFFFD");
}

TEST_CASE("Names stay plain text in CSV, in JSON and in the terminal") {
    const Folder folder;
    const auto as_cell = [&folder](const std::string& name) {
        folder.write("a.xml", in_system("<PointEmitter Burst='1' Name='" + name + "'/>"));
        const std::string csv = folder.run("mote export a.xml --time 0 | tail -n +2").out;
        return csv.substr(0, csv.find(",0,0,1,"));
    };
    CHECK(as_cell("sparks-2") == "sparks-2");
    CHECK(as_cell("-1+2") == "'-1+2");
    CHECK(as_cell("@SUM(A1)") == "'@SUM(A1)");
    CHECK(as_cell("a;=1+2") == "a;'=1+2");
    CHECK(as_cell("&#x9B;=1") == " '=1");
    CHECK(as_cell("two&#10;lines") == "two lines");

    const std::string control = "\xC2\x9B";
    folder.write(
        "a.xml",
        in_system(
            "<PointEmitter Name='a&#x9B;b'><Burst Count='1' Trigger='t&#x9B;u'/></PointEmitter>"));
    folder.write("bad.xml", in_system("<PointEmitter Rate='x" + control + "y'/>"));
    for (const char* arguments :
         {"explain a.xml", "explain --dot a.xml", "export a.xml --trigger none", "check bad.xml",
          "check --format json bad.xml", "docs $'\\e[2J'", "check $'\\e[2J.xml'",
          "export a.xml --fps $'\\e[2J'"}) {
        const Outcome outcome = folder.run(std::string("mote ") + arguments);
        const std::string shown = outcome.out + outcome.err;
        CAPTURE(arguments);
        CHECK(!shown.empty());
        CHECK(!contains(shown, control));
        CHECK(!contains(shown, "\x1B"));
    }
    CHECK(nlohmann::json::parse(
              folder.run("mote check --format json 'a\"\\'$'\\n'.xml").out)[0]["file"] ==
          "a\"\\\n.xml");
}

}  // namespace mote::test
