// The textures of pex and plist files. Pillow writes the images.
#include <mote/import.hpp>

#include "tests/import/designer_files.hpp"

namespace mote::test {
namespace {

// `art` is 2 x 3 pixels, and `saved` gives its bytes in a format.
std::string base64_of(const Folder& folder, const std::string& python_bytes) {
    folder.write("make.py", R"(import base64, gzip, io, zlib
from PIL import Image
art = Image.new("RGBA", (2, 3))
art.putdata([(250, 40 * i, 7, 255 - 50 * i) for i in range(6)])
def saved(kind: str, mode: str = "RGBA", **options: object) -> bytes:
    file = io.BytesIO()
    art.convert(mode).save(file, kind, **options)
    return file.getvalue()
print(base64.encodebytes()" + python_bytes +
                                ").decode())");
    const Outcome outcome = folder.run("/usr/bin/python3 make.py");
    REQUIRE(outcome.err.empty());
    return outcome.out;
}

Import import_text(const Folder& folder, const std::string& text) {
    Import imported = import_file(folder.write("in/a.plist", text), folder / "out.xml");
    REQUIRE(imported);
    return imported;
}

const Bitmap red_pixel{1, 1, {{255, 0, 0, 255}}};

}  // namespace

TEST_CASE("An embedded texture is PNG or TIFF, in gzip, zlib or neither") {
    const std::string bytes =
        GENERATE("gzip.compress(saved('TIFF'))", "zlib.compress(saved('PNG'))", "saved('PNG')",
                 "saved('TIFF', compression='tiff_lzw', strip_size=8)", "saved('TIFF', 'RGB')");
    CAPTURE(bytes);
    const Folder folder;
    const Import imported =
        import_text(folder, as_plist({{"textureImageData", base64_of(folder, bytes)}}));
    CHECK(complaints(imported.diagnostics).empty());
    REQUIRE(imported.images.size() == 1);
    CHECK(imported.images[0].width == 2);
    REQUIRE(imported.images[0].pixels.size() == 6);
    for (std::size_t i = 0; i < 6; ++i) {
        const auto alpha = static_cast<std::uint8_t>(contains(bytes, "'RGB'") ? 255 : 255 - 50 * i);
        CHECK(imported.images[0].pixels[i] ==
              Color{250, static_cast<std::uint8_t>(40 * i), 7, alpha});
    }
}

TEST_CASE("A missing or damaged texture gives a warning and a built-in sprite") {
    const Folder folder;
    folder.write("in/text.png", "no picture");
    const auto embedding = [&folder](const std::string& bytes) {
        return Keys{{"textureImageData", base64_of(folder, bytes)}};
    };
    const std::vector<std::pair<Keys, std::string>> cases{
        {{}, "dot.png': there is no such file"},
        {{{"textureFileName", ""}}, "names no texture"},
        {{{"textureFileName", "text.png"}}, "not a PNG"},
        {{{"textureImageData", "%%%"}}, "not base64"},
        {embedding("gzip.compress(saved('PNG'))[:-9]"), "damaged or truncated"},
        {embedding("saved('TIFF')[:-5]"), "TIFF that is damaged"},
        {embedding("gzip.compress(bytes(33 << 20))"), "inflates to more than 32 MiB"},
    };
    for (const auto& [keys, words] : cases) {
        const Import imported = import_text(folder, as_plist(keys));
        INFO(words << '\n' << complaints(imported.diagnostics));
        CHECK(contains(complaints(imported.diagnostics), words));
        CHECK(contains(complaints(imported.diagnostics), "[texture-replaced]"));
        CHECK(contains(imported.source, "Sprite=\"Glow\""));
        CHECK(imported.images.empty());
    }
}

TEST_CASE("A preset's texture is found without its author's folders, and in any letter case") {
    const Folder folder;
    folder.write("in/Spark é.png", red_pixel);
    folder.write("in/art/deep.png", red_pixel);
    for (const char* name :
         {"./media/fx/Spark é.png", "C:\\art\\Spark é.png", "spark é.PNG", "Art\\deep.png"}) {
        CAPTURE(name);
        const Import imported = import_text(folder, as_plist({{"textureFileName", name}}));
        CHECK(complaints(imported.diagnostics).empty());
        CHECK(imported.images.size() == 1);
    }
}

TEST_CASE("A plist prefers the file beside it, and a pex its embedded texture") {
    const Folder folder;
    folder.write("in/dot.png", red_pixel);
    const Keys keys{{"textureImageData", base64_of(folder, "saved('PNG')")}};
    CHECK(import_text(folder, as_plist(keys)).images.at(0).width == 1);
    CHECK(import_text(folder, as_pex(keys)).images.at(0).width == 2);

    const Import mended = import_text(folder, as_pex({{"textureImageData", "AAAA"}}));
    CHECK(mended.images.at(0).width == 1);
    CHECK(contains(complaints(mended.diagnostics), "other copy"));
}

TEST_CASE("Only Starling keeps a texture's proportions") {
    const Folder folder;
    folder.write("dot.png", Bitmap{1, 2, {{}, {}}});
    const auto height = [&folder](const std::string& text) {
        return Player(load(folder.write("a", text))).play_to(0.1).particles().at(0).height;
    };
    CHECK(height(as_pex()) == about(20));
    CHECK(height(as_pex({{"yCoordFlipped", "1"}})) == about(10));
    CHECK(height(as_plist()) == about(10));
}

TEST_CASE("A plist's gray PNG has its alpha counted once") {
    const Folder folder;
    const Keys keys{{"textureImageData", base64_of(folder, "saved('PNG', 'LA')")},
                    {"blendFuncSource", "770"},
                    {"blendFuncDestination", "1"}};
    CHECK(contains(import_text(folder, as_plist(keys)).source, "Blend=\"Add\""));
    CHECK(contains(import_text(folder, as_pex(keys)).source, "BlendFactors=\"SrcAlpha One\""));
}

}  // namespace mote::test
