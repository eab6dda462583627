// The compiler's limits: what is past one is refused, and what is well within it is not.
#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

const std::string small_effect = "<ParticleSystem><PointEmitter Rate='1'/></ParticleSystem>";

std::string times(std::size_t count, const std::string& text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

std::string first_error(const Compilation& compilation) {
    const auto error =
        std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
    return error != compilation.diagnostics.end() ? error->message : "";
}

// File 0 includes file 1 so many times, and so on down to a small effect.
Compilation compile_chain(int depth, std::size_t fan) {
    const Folder folder;
    folder.write(fmt::format("{}.xml", depth), small_effect);
    for (int i = 0; i < depth; ++i)
        folder.write(fmt::format("{}.xml", i),
                     "<Effect>" + times(fan, fmt::format("<Include Source='{}.xml'/>", i + 1)) +
                         "</Effect>");
    return compile_file(folder / "0.xml");
}

}  // namespace

TEST_CASE("Source is limited in size, alone and with what it includes", "[slow]") {
    const Folder folder;
    CHECK(contains(first_error(compile_file(
                       folder.write("big.xml", small_effect + std::string(8 << 20, ' ')))),
                   "larger than 8 MiB"));
    std::string includes;
    for (int i = 0; i < 5; ++i) {
        folder.write(fmt::format("{}.xml", i), small_effect + std::string(7 << 20, ' '));
        includes += fmt::format("<Include Source='{}.xml'/>", i);
    }
    const Compilation together =
        compile_file(folder.write("all.xml", "<Effect>" + includes + "</Effect>"));
    CHECK(together.count(Severity::Error) == 1);
    CHECK(contains(first_error(together), "together are larger than 32 MiB"));
    CHECK(contains(first_error(compile_source("<Grid>" + times(250'000, "<a b=''/>") + "</Grid>")),
                   "500000 tags and attributes"));
}

TEST_CASE("Includes are limited in depth and in number", "[slow]") {
    CHECK(compile_chain(31, 1));
    CHECK(contains(first_error(compile_chain(32, 1)), "more than 32 deep"));
    CHECK(compile_chain(3, 4));
    CHECK(contains(first_error(compile_chain(20, 10)), "4096"));
}

TEST_CASE("Elements, attributes and items are limited in number") {
    const std::string emitter = "<PointEmitter Rate='1'/>";
    std::string attributes;
    for (int i = 0; i <= 2048; ++i) attributes += fmt::format(" a{}=''", i);
    const std::vector<std::pair<std::string, std::string>> cases{
        {in_system(times(4097, emitter)), "4096 emitters"},
        {"<E:ParticleSystem>" + times(4097, emitter) + "</E:ParticleSystem>", "4096 emitters"},
        {"<Effect>" + times(4097, "<ParticleSystem/>") + "</Effect>", "4096 systems"},
        {in_system(times(257, emitter) + times(256, "<Vortex/>")), "65536 forces"},
        {in_system("", attributes), "2048 attributes"},
        {in_system("<PointEmitter>" + times(1025, "<Burst Count='1'/>") + "</PointEmitter>"),
         "1024 bursts"},
        {in_system("<PointEmitter Rate='1'>" + times(65, "<OnDeath Event='a'/>") +
                   "</PointEmitter>"),
         "64 events"},
        {in_system("<PointEmitter Rate='1'>" + times(9, "<Trail/>") + "</PointEmitter>"),
         "8 strips"},
        {in_system("<PointEmitter Rate='1' Size='{Curve " + times(4096, "1,") + "1}'/>"),
         "4096 items"},
        {in_system("<PointEmitter Rate='1' Size='{Choice " + times(4096, "1,") + "1}'/>"),
         "4096 items"},
    };
    for (const auto& [source, words] : cases) {
        CAPTURE(words);
        const Compilation compilation = compile_source(source);
        CHECK(compilation.count(Severity::Error) == 1);
        CHECK(contains(first_error(compilation), words));
    }
}

TEST_CASE("Resources that multiply each other meet a limit", "[slow]") {
    std::string resources = "<Number Key='r0'>1</Number>";
    for (int i = 1; i <= 12; ++i) {
        const std::string item = fmt::format("{{StaticResource r{}}}", i - 1);
        resources +=
            fmt::format("<Value Key='r{}'>{{Choice {}{}}}</Value>", i, times(9, item + ','), item);
    }
    const Compilation compilation = compile_source(in_system(
        "<ParticleSystem.Resources>" + resources +
        "</ParticleSystem.Resources><PointEmitter Rate='1' Size='{StaticResource r12}'/>"));
    CHECK(compilation.diagnostics.at(0).code == "limit");

    const std::string long_value = "<Value Key='r'>1" + std::string(1 << 20, ' ') + "..2</Value>";
    CHECK(contains(first_error(compile_source(in_system(
                       "<ParticleSystem.Resources>" + long_value + "</ParticleSystem.Resources>" +
                       times(40, "<PointEmitter Rate='{StaticResource r}'/>")))),
                   "too large"));
}

TEST_CASE("An image is limited in its sides, and in what it inflates to") {
    const Folder folder;
    folder.write("make.py", R"(import struct, zlib
from PIL import Image
for kind in ("png", "jpg", "bmp", "tif", "gif", "tga", "webp"):
    Image.new("L", (8193, 1)).save("wide." + kind)
Image.new("I;16", (1, 8192)).save("tall.png")
def chunk(data: bytes) -> bytes:
    return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
with open("padded.png", "wb") as file:
    file.write(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(8 << 20))) + chunk(b"IEND"))
)");
    REQUIRE(folder.run("/usr/bin/python3 make.py").err.empty());
    const auto error_of = [&folder](const std::string& image) {
        return first_error(compile_source(
            in_system("<PointEmitter Rate='1' Texture='" + image + "'/>"), folder / "a.xml"));
    };
    for (const std::string kind : {"png", "jpg", "bmp", "tif", "gif", "tga", "webp"})
        CHECK(contains(error_of("wide." + kind), "8193 x 1 pixels"));
    CHECK(error_of("tall.png").empty());
    CHECK(contains(error_of("padded.png"), "damaged"));
}

TEST_CASE("Diagnostics are limited in number and in length") {
    const std::string padding = "<!--" + times(100'000, "é") + "-->";
    const Compilation errors =
        compile_source(in_system(padding + times(300, "<PointEmitter Rat='1'/>") + padding));
    REQUIRE(errors.count(Severity::Error) == 200);
    const Diagnostic& first = errors.diagnostics[0];
    CHECK(first.location.column == 17 + 100'007 + 15);
    CHECK(first.source_line.size() < 5000);
    const std::string text = to_text(first);
    const std::size_t shown = text.find('\n') + 1;
    const std::size_t mark = text.find('\n', shown) + 1;
    const auto accents = static_cast<std::size_t>(std::ranges::count(text, '\xC3'));
    CHECK(text.find("Rat=", shown) - shown - accents == text.find('^') - mark);

    const Compilation warnings = compile_source(in_system(times(300, "<PointEmitter/>")));
    CHECK(warnings.count(Severity::Warning) == 200);
    CHECK(contains(warnings.diagnostics.back().message, "first 200 warnings"));
}

TEST_CASE("Styles, dictionaries and paths count again at every use", "[slow]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<Style>" + times(1000, "<Setter Property='Rate' Value='1'/>") + "</Style>",
         "<PointEmitter/>"},
        {"<ResourceDictionary><ResourceDictionary.MergedDictionaries>" +
             times(3000, "<ResourceDictionary/>") +
             "</ResourceDictionary.MergedDictionaries></ResourceDictionary>",
         "<PointEmitter Rate='1'/>"},
        {"<Value Key='p'>M0,0 " + times(100, "a9,9 0 1 1 1,0 ") + "</Value>",
         "<PathEmitter Rate='1' Data='{StaticResource p}'/>"},
    };
    // Each use has about 3,000 parts.
    for (const auto& [resource, user] : cases) {
        CAPTURE(user);
        const std::string declared =
            "<ParticleSystem.Resources>" + resource + "</ParticleSystem.Resources>";
        CHECK(compile_source(in_system(declared + times(10, user))));
        const Compilation compilation = compile_source(in_system(declared + times(400, user)));
        CHECK(compilation.count(Severity::Error) == 1);
        CHECK(contains(first_error(compilation), "1000000 parts"));
    }
}

TEST_CASE("A file counts again at every inclusion, and a system's values for each emitter",
          "[slow]") {
    const std::string emitter = "<PointEmitter Rate='1'/>";
    const std::string long_curve = "'{Curve " + times(1999, "1,2,") + "1}'";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<PointEmitter Rate='1' Size=" + long_curve + "/>", "1000000 parts"},
        {times(300, "<Vortex/>") + emitter, "65536 forces"},
        {"<PointEmitter>" + times(300, "<Burst Count='1'/>") + "</PointEmitter>", "65536 bursts"},
        {times(20, emitter), "4096 emitters"},
    };
    const Folder folder;
    const auto included = [&folder](std::size_t count) {
        return compile_source("<Effect>" + times(count, "<Include Source='a.xml'/>") + "</Effect>",
                              folder / "b.xml");
    };
    for (const auto& [content, words] : cases) {
        CAPTURE(words);
        folder.write("a.xml", in_system(content));
        CHECK(included(3));
        const Compilation compilation = included(300);
        CHECK(compilation.count(Severity::Error) == 1);
        CHECK(contains(first_error(compilation), words));
    }
    CHECK(contains(first_error(compile_source(
                       in_system("<Vortex Strength=" + long_curve + "/>" + times(300, emitter)))),
                   "1000000 parts"));
}

TEST_CASE("Few terms that become many nodes or table entries meet a limit", "[slow]") {
    const auto error_of_bounces = [](std::size_t curves) {
        std::string forces;
        for (std::size_t i = 0; i < curves; ++i) {
            forces +=
                fmt::format("<Vortex Strength='{{Curve {}1, Ease=BounceInOut, Over=age+{}}}'/>",
                            times(1000, "1,2,"), i);
        }
        return first_error(compile_source(in_system(forces + "<PointEmitter Rate='1'/>")));
    };
    CHECK(contains(error_of_bounces(1), "32768 nodes"));
    CHECK(contains(error_of_bounces(100), "500000 nodes"));
    const std::string bouncy =
        "<PointEmitter Rate='1' Size='{Curve " + times(100, "1,2,") + "1, Ease=BounceInOut}'/>";
    CHECK(compile_source(in_system(times(10, bouncy))));
    CHECK(contains(first_error(compile_source(in_system(times(2000, bouncy)))), "1500000 nodes"));

    const Folder folder;
    folder.write("a.png", Bitmap{1000, 1000, std::vector<Color>(1'000'000, {9, 9, 9, 255})});
    const std::string emitter = "<ImageEmitter Rate='1' Source='a.png'/>";
    CHECK(contains(first_error(compile_source(in_system(times(20, emitter)), folder / "a.xml")),
                   "40000000 entries"));

    // 701 corners of a star, each edge of which crosses most of the others.
    std::string star;
    for (int i = 0; i < 701; ++i) {
        const double angle = i * 350 * 2 * std::numbers::pi / 701;
        star += fmt::format("{:.3f},{:.3f} ", 500 * std::cos(angle), 500 * std::sin(angle));
    }
    const Compilation filled =
        compile_source(in_system(times(50, "<PolygonEmitter Rate='1' Points='" + star + "'/>")));
    // Each is given up after 4,000,000 steps, and the third passes the limit.
    CHECK(contains(first_error(filled), "too intricate"));
    CHECK(filled.count(Severity::Error) == 3 + 1);
}

}  // namespace mote::test
