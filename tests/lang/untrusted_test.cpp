// Effects from strangers: confined to a folder, and with names that stay plain text.
#include <nlohmann/json.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

// mod/ is the root. private/ and mod-2/ stand beside it.
struct Mod {
    Folder folder;

    Mod() {
        for (const std::string place : {"mod/", "mod/art/", "private/", "mod-2/"}) {
            folder.write(place + "a.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
            folder.write(place + "a.xml", in_system("<PointEmitter Rate='1'/>"));
        }
        fs::create_symlink("art", folder / "mod/inner");
        fs::create_symlink("../private", folder / "mod/outer");
        fs::create_symlink(folder / "private/a.png", folder / "mod/link.png");
        fs::create_symlink("../private/none.png", folder / "mod/dangling.png");
        fs::create_symlink("loop", folder / "mod/loop");
        fs::create_symlink("mod", folder / "alias");
    }

    Compilation compile(const std::string& source, const std::string& root = "mod") const {
        return compile_file(folder.write("mod/main.xml", source), {.root = folder / root});
    }
};

std::string textured_with(const std::string& path) {
    return in_system("<PointEmitter Rate='1' Texture='" + path + "'/>");
}

}  // namespace

TEST_CASE("A confined effect reads what is inside its root") {
    const Mod mod;
    for (const std::string root : {"mod", "mod/", "alias", "private/../mod"}) {
        for (const std::string& path :
             std::vector<std::string>{"a.png", "art/../a.png", "../mod/a.png", "inner/a.png",
                                      (mod.folder / "mod/a.png").string()}) {
            CAPTURE(root, path);
            CHECK(mod.compile(textured_with(path), root));
        }
    }
    CHECK(mod.compile(
        "<Effect><Effect.Resources><ResourceDictionary "
        "Source='std:fades'/></Effect.Resources><Include Source='art/a.xml'/></Effect>"));
    CHECK(contains(mod.compile(textured_with("A.png")).diagnostics.at(0).fix, "'a.png'"));
}

TEST_CASE("A confined effect learns nothing of what is outside its root") {
    const Mod mod;
    for (const std::string& path : std::vector<std::string>{
             "../private/a.png", "..\\private\\a.png", "../private/none.png", "../private/A.png",
             "../mod-2/a.png", "outer/a.png", "link.png", "dangling.png", "none/../link.png",
             "outer/../private/a.png", "../private/../mod/a.png", "../none/../mod/a.png", "..",
             "loop", (mod.folder / "private/a.png").string()}) {
        CAPTURE(path);
        const Compilation compilation = mod.compile(textured_with(path));
        REQUIRE(compilation.diagnostics.size() == 1);
        CHECK(compilation.diagnostics[0].code == "outside-root");
        CHECK(compilation.diagnostics[0].fix.empty());
        CHECK(compilation.files.size() == 1);
    }
    for (const std::string& source :
         {std::string("<Effect><Include Source='outer/a.xml'/></Effect>"),
          in_system("<ParticleSystem.Resources><ResourceDictionary "
                    "Source='../private/a.xml'/></ParticleSystem.Resources>"),
          in_system("<ImageEmitter Rate='1' Source='link.png'/>")})
        CHECK(mod.compile(source).diagnostics.at(0).code == "outside-root");

    const Compilation preset =
        mod.compile("<particleEmitterConfig><texture name='LINK.png'/></particleEmitterConfig>");
    CHECK(std::ranges::count(preset.diagnostics, "texture-replaced", &Diagnostic::code) == 1);
}

TEST_CASE("The command's root holds for the file that it is given too") {
    const Mod mod;
    CHECK(mod.folder.run("cd mod && mote export a.xml --root .").status == 0);
    CHECK(contains(mod.folder.run("mote check mod/outer/a.xml --root mod").err, "[outside-root]"));
    CHECK(contains(mod.folder.run("mote compile mod/a.xml -o a.mfx --root none").err,
                   "the root 'none' is not a folder"));
}

TEST_CASE("A root may be named from a folder beside it") {
    const Mod mod;
    mod.folder.write("mod/main.xml", textured_with("art/a.png"));
    CHECK(mod.folder.run("cd private && mote check ../mod/main.xml --root ../mod").status == 0);
    CHECK(mod.folder.run("cd private && mote check ../alias/main.xml").status == 0);
}

TEST_CASE("Unless told, an effect outside a checkout reads only its own folder") {
    const Mod mod;
    const fs::path file = mod.folder / "mod/main.xml";
    CHECK(compile_source(textured_with("inner/a.png"), file));
    for (const std::string& path : std::vector<std::string>{
             "../private/a.png", "link.png", (mod.folder / "private/a.png").string()}) {
        CAPTURE(path);
        const std::string source = textured_with(path);
        mod.folder.write("mod/main.xml", source);
        for (const Compilation& compilation : {compile_source(source, file), compile_file(file)}) {
            REQUIRE(compilation.diagnostics.size() == 1);
            CHECK(compilation.diagnostics[0].code == "outside-root");
            CHECK(contains(compilation.diagnostics[0].message, "/mod' (the effect's own); --root"));
        }
        CHECK(compile_file(file, {.root = mod.folder / ""}));
        CHECK(compile_file(file, {.root = "/"}));
        CHECK(compile_file(file, {.also_allowed = {mod.folder / "private"}}));
        CHECK(!compile_file(file, {.also_allowed = {mod.folder / "mod-2"}}));
    }
}

TEST_CASE("Unless told, an effect reads the nearest checkout that holds it") {
    const std::string mark = GENERATE(".git", ".git/HEAD", ".hg/store", ".svn/wc.db", ".jj/repo");
    CAPTURE(mark);
    const Mod mod;
    const auto reads = [&mod](const std::string& path) {
        return bool(compile_source(textured_with(path), mod.folder / "mod/art/main.xml"));
    };
    CHECK(!reads("../a.png"));
    mod.folder.write(mark, "");
    CHECK(reads("../../private/a.png"));
    mod.folder.write("mod/" + mark, "");
    CHECK(reads("../a.png"));
    CHECK(!reads("../../private/a.png"));
}

TEST_CASE("The home folder as a whole is never the root, and nor is a folder above it") {
    const Mod mod;
    mod.folder.write(".git", "");
    mod.folder.write("mod/.git", "");
    fs::copy(mod.folder / "mod/a.png", mod.folder / "mod/.hidden.png");
    const auto reads = [&mod](const std::string& effect, const std::string& path) {
        mod.folder.write(effect, textured_with(path));
        const Outcome outcome = mod.folder.run("HOME=$PWD/alias/ mote check " + effect);
        CHECK(contains(outcome.err, "[outside-root]") == (outcome.status != 0));
        return outcome.status == 0;
    };
    CHECK(reads("mod/art/main.xml", "a.png"));
    CHECK(!reads("mod/art/main.xml", "../a.png"));
    CHECK(!reads("mod-2/main.xml", "../mod/a.png"));
    CHECK(reads("mod/main.xml", "a.png"));
    CHECK(!reads("mod/main.xml", "art/a.png"));
    CHECK(!reads("mod/main.xml", ".hidden.png"));
    CHECK(!reads("main.xml", "mod/a.png"));
    mod.folder.write("mod/art/.git", "");
    CHECK(reads("mod/art/deep/main.xml", "../a.png"));
}

TEST_CASE("Every command confines an effect, and shows nothing of a file outside") {
    const Mod mod;
    mod.folder.write("private/notes.txt", "the secret");
    mod.folder.write("mod/main.xml", "<Effect><Include Source='../private/notes.txt'/></Effect>");
    for (const std::string command : {"check", "compile -o a.mfx", "export", "render -o a.png",
                                      "explain", "bench", "view", "import -o a.xml"}) {
        const Outcome outcome = mod.folder.run("mote " + command + " mod/main.xml");
        CAPTURE(command, outcome.err);
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.err, "[outside-root]"));
        CHECK(!contains(outcome.out + outcome.err, "secret"));
    }
}

TEST_CASE("Each file of a command has the root of the place where it is named") {
    const Mod mod;
    mod.folder.write("private/main.xml", textured_with("../private/a.png"));
    fs::create_symlink("../private/main.xml", mod.folder / "mod/linked.xml");
    fs::create_symlink("../private/a.xml", mod.folder / "mod/plain.xml");
    const auto json = nlohmann::json::parse(
        mod.folder.run("mote check --format json private/main.xml mod/linked.xml mod/plain.xml")
            .out);
    REQUIRE(json.size() == 1);
    CHECK(json[0]["file"] == "mod/linked.xml");
    CHECK(json[0]["code"] == "outside-root");
    CHECK(mod.folder.run("mote check --allow mod-2 --allow private mod/linked.xml").status == 0);
    CHECK(contains(mod.folder.run("mote check --allow none mod/a.xml").err,
                   "'none' is not a folder"));

    mod.folder.write("mod/main.xml", textured_with((mod.folder / "mod/a.png").string()));
    CHECK(mod.folder.run("mote check /dev/stdin <mod/a.xml").status == 0);
    CHECK(contains(mod.folder.run("mote check /dev/stdin <mod/main.xml").err, "[outside-root]"));
    CHECK(mod.folder.run("mote check /dev/stdin --allow mod <mod/main.xml").status == 0);
}

TEST_CASE("An import says when a texture is out of reach") {
    const Mod mod;
    mod.folder.write("private/b.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
    mod.folder.write(
        "mod/a.pex",
        "<particleEmitterConfig><texture name='../private/b.png'/></particleEmitterConfig>");
    CHECK(contains(mod.folder.run("mote import mod/a.pex -o pex.xml").err, "--root"));
    CHECK(!fs::exists(mod.folder / "pex.png"));
    CHECK(mod.folder.run("mote import mod/a.pex -o pex.xml --root . --force").status == 0);
    CHECK(fs::exists(mod.folder / "pex.png"));

    mod.folder.write("mod/a.xaml", "<Grid>" + textured_with("a.png") + "</Grid>");
    const Outcome moved = mod.folder.run("mote import mod/a.xaml -o mod-2/wpf.xml");
    CAPTURE(moved.err);
    CHECK(moved.status == 0);
    CHECK(contains(moved.err, "'mod-2/wpf.xml' cannot read 'mod-2/../mod/a.png': it is outside"));
    CHECK(!contains(mod.folder.run("mote import mod/a.xaml -o mod/wpf.xml").err, "outside"));
}

TEST_CASE("Names from an effect are plain text in the terminal and in JSON") {
    CHECK(printable("a\x1B[2Jb\u009B1m\u2028é\x9B") == "a [2Jb 1m é\uFFFD");
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Name='x\u009B31m' Rate='1'/>"));
    folder.write("b\x1B[31m.xml", in_system("<PointEmitter Rate='\"\\\u009B31m'/>"));
    for (const char* command :
         {"mote explain a.xml", "mote explain a.xml --dot", "mote check b*.xml",
          "mote check b*.xml --format json", "mote compile a.xml -o b*.xml"}) {
        CAPTURE(command);
        const Outcome outcome = folder.run(command);
        CHECK(contains(outcome.out + outcome.err, "31m"));
        CHECK((outcome.out + outcome.err).find_first_of("\x1B\x9B") == std::string::npos);
    }
    const auto json = nlohmann::json::parse(folder.run("mote check b*.xml --format json").out);
    CHECK(contains(json.at(0).at("message").get<std::string>(), "\"\\\u009B31m"));
}

}  // namespace mote::test
