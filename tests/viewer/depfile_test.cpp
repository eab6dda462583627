// Depfiles, as Make and Ninja themselves read them.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

// A project with one effect, and a build file for each tool.
struct Project {
    Folder folder;

    Project() {
        const std::string command = "mote compile fx.xml -o fx.mfx --depfile fx.d && echo >>runs";
        folder.write("Makefile", "fx.mfx: fx.xml\n\t" + command + "\n-include fx.d\n");
        folder.write("build.ninja", "rule mote\n  command = " + command +
                                        "\n  depfile = fx.d\nbuild fx.mfx: mote fx.xml\n");
    }

    void use_texture(const std::string& path) const {
        std::string written;
        for (const char c : path)
            written += c < '0' || c == '<' ? "&#" + std::to_string(c) + ';' : std::string(1, c);
        folder.write("fx.xml", in_system("<PointEmitter Burst='1' Texture='" + written + "'/>"));
    }

    // How often two builds in a row compile. Afterwards the clock has moved on, so that an edit is
    // newer than their output.
    std::size_t compilations(const std::string& tool) const {
        const Outcome outcome =
            folder.run(": >runs; " + tool + " && " + tool +
                       " && until touch now; [[ now -nt fx.mfx ]]; do sleep 0.01; done");
        INFO(outcome.out << outcome.err);
        REQUIRE(outcome.status == 0);
        return read_text(folder / "runs").size();
    }
};

const Bitmap dot_texture{1, 1, {{1, 2, 3, 255}}};

}  // namespace

TEST_CASE("Make and Ninja compile once after each change, whatever a folder is called") {
    const std::string tool = GENERATE("make", "ninja");
    const std::string art = GENERATE("art", "my art", "a=b", "Tom's", "R&D", "a:b", "a: b", "#1",
                                     "$(x)", "50%", "a;b|c", "[a]*?", "~", "a\"<b>`^");
    CAPTURE(tool, art);
    const Project project;
    project.folder.write(art + "/a.png", dot_texture);
    project.use_texture(art + "/a.png");
    CHECK(project.compilations(tool) == 1);

    project.folder.write(art + "/unused.png", dot_texture);
    CHECK(project.compilations(tool) == 0);
    project.folder.write(art + "/a.png", dot_texture);
    CHECK(project.compilations(tool) == 1);

    fs::rename(project.folder / art / "a.png", project.folder / art / "b.png");
    const Outcome broken = project.folder.run(tool);
    CHECK(contains(broken.out + broken.err, "[bad-image]"));
    project.use_texture(art + "/b.png");
    CHECK(project.compilations(tool) == 1);
    project.folder.write(art + "/b.png", dot_texture);
    CHECK(project.compilations(tool) == 1);
}

TEST_CASE("Names from an effect are only names in a depfile") {
    const Project project;
    const Folder& folder = project.folder;
    const std::string compile = "mote compile fx.xml -o fx.mfx --depfile ";
    for (const std::string name : {".IGNORE", "a;b=c|$(d) e.png"}) {
        fs::rename(folder.write("a.png", dot_texture), folder / name);
        project.use_texture(name);
        CHECK(folder.run(compile + "fx.d && cat fx.d").out ==
              "fx.mfx: fx.xml fx.d.links/1\nfx.xml:\nfx.d.links/1:\n");
        CHECK(fs::equivalent(folder / "fx.d.links/1", folder / name));
    }
    // Where no link can be made.
    folder.write("b.d.links", "precious");
    CHECK(folder.run(compile + "b.d && head -1 b.d").out == "fx.mfx: fx.xml a?b?c?$$(d)\\ e.png\n");
    CHECK(read_text(folder / "b.d.links") == "precious");
}

TEST_CASE("A depfile leaves out what was only looked for, and replaces one with a single rule") {
    const Folder folder;
    folder.write("b.pex",
                 "<particleEmitterConfig><texture name='none.png'/></particleEmitterConfig>");
    folder.write("b.d", "b.mfx: b.pex gone.png\n");
    CHECK(folder.run("mote compile b.pex -o b.mfx --depfile b.d && cat b.d").out ==
          "b.mfx: b.pex\nb.pex:\n");
}

}  // namespace mote::test
