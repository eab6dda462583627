// The command as a user runs it, with no display.
#include <clocale>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

const std::string header = "emitter,id,age,life,x,y,z,vx,vy,vz,width,height,rotation,r,g,b,a\n";

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

}  // namespace

TEST_CASE("Help and version succeed, and bad usage exits with 2") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='1'/>"));
    CHECK(contains(folder.run("mote --help").out, "compile"));
    CHECK(contains(folder.run("mote render --help").out, "--background"));
    CHECK(folder.run("mote --version").out.starts_with("mote 0."));
    for (const char* arguments :
         {"", "frobnicate", "check", "compile a.xml", "compile a.xml -o b.xml",
          "export a.xml --time -1", "export a.xml --time nan", "export a.xml --fps 0",
          "export a.xml --seed -1", "export a.xml --move 1", "export a.xml --set x",
          "export a.xml -o a.txt", "export a.xml --nope", "render a.xml -o a.jpg",
          "render a.xml -o a.png --size 0x9", "render a.xml -o a.png --view 0,0,0,1",
          "render a.xml -o a.png --background Blurple", "check a.xml --format yaml"}) {
        const Outcome outcome = folder.run(std::string("mote ") + arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.err.starts_with("mote: error: "));
    }
    CHECK(folder.names() == std::vector<std::string>{"a.xml"});
}

TEST_CASE("Bad usage names the word that is wrong") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='1'/>"));
    for (const auto& [arguments, words] : std::vector<std::pair<std::string, std::string>>{
             {"a.xml", "to play it, run: mote view a.xml\n"},
             {"veiw a.xml", "there is no command 'veiw'; there are new, view, "},
             {"please check a.xml", "there is no command 'please'"},
             {"--nope", "there is no option '--nope'\nRun 'mote --help'"},
             {"export a.xml --tim 3", "there is no option '--tim'\nRun 'mote export --help'"},
             {"export a.xml b.xml c.xml", "'b.xml' is one argument too many\n"}}) {
        const Outcome outcome = folder.run("mote " + arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 2);
        CHECK(contains(outcome.err, words));
    }
    CHECK(folder.run("mote help").out == folder.run("mote --help").out);
    CHECK(folder.run("mote help render").out == folder.run("mote render --help").out);
}

TEST_CASE("Bad input gives a clear message, status 1 and no output") {
    const Folder folder;
    folder.write("misspelt.xml", in_system("<PointEmitter Rat='1'/>"));
    folder.write("value.xml", in_system("<PointEmitter Rate='fast'/>"));
    folder.write("malformed.xml", "<ParticleSystem><PointEmitter Rate='1'></ParticleSystem>");
    folder.write("texture.xml", in_system("<PointEmitter Rate='1' Texture='gone.png'/>"));
    folder.write("good.xml", in_system("<PointEmitter Rate='1'/>"));
    REQUIRE(
        folder.run("mote compile good.xml -o good.mfx && head -c 900 good.mfx >cut.mfx").status ==
        0);
    folder.write("old.csv", "precious");
    const std::vector<std::string> before = folder.names();

    for (const auto& [file, words] : std::vector<std::pair<std::string, std::string>>{
             {"misspelt.xml", "did you mean 'Rate'"},
             {"value.xml", "'fast' is not a number"},
             {"malformed.xml", "'PointEmitter' is never closed"},
             {"texture.xml", "gone.png"},
             {"cut.mfx", "truncated"},
             {"absent.xml", "no such file"},
             {".", "it is a folder"}}) {
        for (const char* command : {"check", "compile -o new.mfx", "export -o old.csv",
                                    "render -o new.png", "explain", "view"}) {
            if (file == "." && std::string_view(command) == "view") {
                continue;  // which browses the folder
            }
            const Outcome outcome = folder.run(std::string("mote ") + command + ' ' + file);
            CAPTURE(command, file, outcome.err);
            CHECK(outcome.status == 1);
            CHECK(outcome.err.starts_with(file + ':'));
            CHECK(contains(outcome.err, words));
            CHECK(outcome.out.empty());
        }
    }
    CHECK(folder.names() == before);
    CHECK(read_text(folder / "old.csv") == "precious");
}

TEST_CASE("A failed write is reported, and leaves what was there") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Burst='9000' LifeSpan='2'/>"));
    folder.write("old.mfx", "precious");
    CHECK(contains(folder.run("ulimit -f 1; mote compile a.xml --force -o old.mfx").err,
                   "cannot write 'old.mfx': File too large"));
    CHECK(contains(folder.run("mote compile a.xml --force -o old.mfx --depfile no/a.d").err,
                   "its folder does not exist"));
    CHECK(contains(folder.run("mote compile a.xml --force -o old.mfx --depfile a.xml").err,
                   "is an input"));
    CHECK(folder.run("mote export a.xml >/dev/full").status == 1);
    CHECK(read_text(folder / "old.mfx") == "precious");
    CHECK(folder.names() == std::vector<std::string>{"a.xml", "old.mfx"});
}

TEST_CASE("check reports every file, as text or as JSON") {
    const Folder folder;
    folder.write("idle.xml", in_system("<PointEmitter/>"));
    folder.write("bad.xml", in_system("\n<PointEmitter Rat='1'/>"));
    folder.write("library.xml",
                 "<ResourceDictionary><Color x:Key='a'>Red</Color></ResourceDictionary>");
    CHECK(folder.run("mote check idle.xml library.xml").status == 0);
    CHECK(folder.run("mote check --werror idle.xml").status == 1);
    CHECK(folder.run("mote export library.xml").status == 1);

    const Outcome outcome = folder.run("mote check --format json bad.xml idle.xml");
    CHECK(outcome.status == 1);
    CHECK(outcome.err.empty());
    const auto json = nlohmann::json::parse(outcome.out);
    REQUIRE(json.size() == 2);
    CHECK(json[0]["file"] == "bad.xml");
    CHECK(json[0]["line"] == 2);
    CHECK(json[0]["column"] == 15);
    CHECK(json[0]["code"] == "unknown-property");
    CHECK(json[1]["severity"] == "warning");
}

TEST_CASE("export writes the particles by emitter and birth") {
    const Folder folder;
    folder.write("a.xml", in_system(R"(<Parameter Name='Tint' Default='Red'/>
        <PointEmitter Name='=a,"b"' Rate='4' LifeSpan='2' Velocity='0,-8' Color='{Binding Tint}' Opacity='0.5'/>
        <PointEmitter Size='3' Rotation='45'><Burst Trigger='go' Count='1'/></PointEmitter>)"));
    CHECK(folder
              .run("mote export a.xml --time 375ms --fps 8 --move 16,0 --set tint=#0080FF "
                   "--trigger go@0.25")
              .out == header +
                          "\"'=a,\"\"b\"\"\",0,0.375,2,0,-3,0,0,-8,0,8,8,0,0,128,255,128\n"
                          "\"'=a,\"\"b\"\"\",1,0.125,2,4,-1,0,0,-8,0,8,8,0,0,128,255,128\n"
                          "1,0,0.125,1,4,0,0,0,0,0,3,3,45,255,255,255,255\n");
    CHECK(contains(folder.run("mote export a.xml --set Tin=Red").err,
                   "no parameter 'Tin'; it has Tint"));
    CHECK(folder.run("mote export a.xml --set Tint=3").status == 1);
}

TEST_CASE("Exported numbers read back to the same floats, from source or compiled") {
    const Folder folder;
    const std::string source =
        in_system("<PointEmitter Rate='50' Speed='1..99' Drag='0.3'><Turbulence/></PointEmitter>");
    folder.write("a.xml", source);
    const std::string csv = folder.run("mote export a.xml --time 0.77 --seed 5").out;
    CHECK(folder
              .run("mote compile a.xml -o a.mfx && mote export a.mfx --time 0.77 --seed 5 --fps 7 "
                   "-o a.csv && cat a.csv")
              .out == csv);

    const Particles particles = Player(compile(source), {.seed = 5}).play_to(0.77).particles();
    const std::vector<std::string> rows = split(csv, '\n');
    REQUIRE(rows.size() == particles.size() + 1);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        CHECK(std::stof(split(rows[i + 1], ',')[4]) == particles[i].position.x);
        CHECK(std::stof(split(rows[i + 1], ',')[8]) == particles[i].velocity.y);
    }
}

TEST_CASE("A compiled effect holds its textures, and its depfile lists them") {
    const Folder folder;
    folder.write("my art/1.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
    folder.write("a.xml", in_system("<PointEmitter Burst='1' Texture='my art/1.png'/>"));
    CHECK(folder.run("mote compile a.xml -o a.mfx --depfile a.d && cat a.d").out ==
          "a.mfx: a.xml my\\ art/1.png\na.xml:\nmy\\ art/1.png:\n");
    CHECK(folder.run("mote compile \"$PWD/a.xml\" -o b.mfx && cmp a.mfx b.mfx").status == 0);
    CHECK(folder.run("rm -r 'my art' && mote export a.mfx --time 0").status == 0);
}

TEST_CASE("explain shows the columns and programs, as text or as a graph") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<PointEmitter Name='a\"b' Rate='10'><Turbulence/></PointEmitter>"));
    const std::string text = folder.run("mote explain a.xml").out;
    for (const char* words :
         {"32 bytes a particle", "capacity", "spawn:", "step:", "curl", "draw:"})
        CHECK(contains(text, words));
    const std::string dot = folder.run("mote explain --dot a.xml").out;
    CHECK(dot.starts_with("digraph"));
    CHECK(contains(dot, R"(label="emitter 0 \"a\\\"b\": step";)"));
}

TEST_CASE("A German locale changes nothing, in the command or in a host program") {
    const Folder folder;
    const std::string source = in_system("<PointEmitter Burst='1' X='0.5' Size='{Expr 1000.5}'/>");
    folder.write("a.xml", source);
    REQUIRE(folder.run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status == 0);
    CHECK(folder.run("LOCPATH=$PWD LC_ALL=de_DE.UTF-8 mote export a.xml --time 0.5").out ==
          header + "0,0,0.5,1,0.5,0,0,0,0,0,1000.5,1000.5,0,255,255,255,255\n");
    CHECK(contains(folder.run("mote export a.xml --time 0,5").err, "decimal comma"));

    const std::vector<std::byte> expected = compile_bytes(source);
    setenv("LOCPATH", (folder / "").c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    const std::string separator = std::localeconv()->decimal_point;
    const Compilation good = compile_source(source);
    const Compilation comma = compile_source(in_system("<PointEmitter Rate='0,5'/>"));
    std::locale::global(before);
    unsetenv("LOCPATH");
    CHECK(separator == ",");
    CHECK(good.bytes == expected);
    CHECK(contains(to_text(comma.diagnostics.at(0)), "write a decimal point: 0.5"));
}

}  // namespace mote::test
