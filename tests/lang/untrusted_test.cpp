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

TEST_CASE("Names from an effect are only names in a depfile") {
    const Folder folder;
    folder.write("a;b=c|$(d) e.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
    folder.write("a.xml", textured_with("a;b=c|$(d) e.png"));
    CHECK(folder.run("mote compile a.xml -o a.mfx --depfile a.d && cat a.d").out ==
          "a.mfx: a.xml a?b?c?$$(d)\\ e.png\n");
    folder.write("b.pex",
                 "<particleEmitterConfig><texture name='none.png'/></particleEmitterConfig>");
    CHECK(folder.run("mote compile b.pex -o b.mfx --depfile b.d && cat b.d").out ==
          "b.mfx: b.pex\n");
}

}  // namespace mote::test
