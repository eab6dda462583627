// GIFs, numbered pictures, sheets and video, read back by Pillow, SFML and ffmpeg.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/formats/gif.hpp"
#include "viewer/formats/palette.hpp"
#include "viewer/formats/sheet.hpp"
#include "viewer/formats/video.hpp"

namespace mote::test {
namespace {

constexpr Color solid_red{255, 0, 0, 255};
constexpr Color solid_navy{0, 0, 128, 255};

// A red square of side 8 whose centre is at x = 8 + 80 t, y = 8, for a second.
const std::string runner = in_system(
    "<PointEmitter Burst='1' Position='8,8' Velocity='80,0' Sprite='Square' Size='8' "
    "Color='Red'/>");

void film_in(const Folder& folder, const std::string& source, const std::string& arguments) {
    folder.write("a.xml", source);
    const Outcome outcome = folder.run("mote render a.xml --view 0,0,96,16 " + arguments);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

void check_runner(const Bitmap& frame, double time, Color background) {
    const int centre = static_cast<int>(std::lround(8 + 80 * time));
    CAPTURE(time);
    for (const int offset : {-1, 1}) CHECK(frame.at(centre + offset, 8) == solid_red);
    for (const int offset : {-6, 6}) {
        const Color pixel = frame.at(centre + offset, 8);
        CHECK((background.a == 0 ? pixel.a == 0 : pixel == background));
    }
}

struct DecodedGif {
    std::vector<Bitmap> frames;
    std::vector<int> milliseconds;
    int repeats = -1;
};

DecodedGif read_gif(const Folder& folder, const std::string& name) {
    const Outcome outcome = folder.run(R"(/usr/bin/python3 - )" + name + R"( <<'END'
import json, sys
from PIL import Image, ImageSequence
gif = Image.open(sys.argv[1])
times: list[int] = []
for frame in ImageSequence.Iterator(gif):
    frame.convert("RGBA").save(f"decoded{len(times)}.png")
    times.append(frame.info["duration"])
print(json.dumps([times, gif.info["loop"]]))
END)");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const auto json = nlohmann::json::parse(outcome.out);
    DecodedGif gif{{}, json[0].get<std::vector<int>>(), json[1].get<int>()};
    for (std::size_t i = 0; i < gif.milliseconds.size(); ++i)
        gif.frames.push_back(read_image(folder / fmt::format("decoded{}.png", i)));
    return gif;
}

using Painter = std::function<Color(unsigned frame, unsigned x, unsigned y)>;

viewer::Clip paint_clip(glm::uvec2 size, unsigned frames, double fps, Color background,
                        const Painter& paint) {
    const auto play = [=](std::string_view /*task*/, const viewer::Clip::Reader& read) {
        for (unsigned frame = 0; frame < frames; ++frame) {
            viewer::Picture picture{size, {}};
            for (unsigned i = 0; i < size.x * size.y; ++i)
                picture.pixels.push_back(paint(frame, i % size.x, i / size.x));
            if (Status status = read(frame, picture); !status) return status;
        }
        return Status();
    };
    return {size, frames, fps, background, play};
}

}  // namespace

TEST_CASE("A GIF shows each moment, at 25 frames a second for the effect's own length") {
    const Folder folder;
    const auto [name, background] =
        GENERATE(table<std::string, Color>({{"Navy", solid_navy}, {"Transparent", {0, 0, 0, 0}}}));
    film_in(folder, runner, "-o a.gif --background " + name);
    const DecodedGif gif = read_gif(folder, "a.gif");
    CHECK(gif.milliseconds == std::vector<int>(25, 40));
    CHECK(gif.repeats == 0);
    for (std::size_t i = 0; i < gif.frames.size(); ++i)
        check_runner(gif.frames[i], static_cast<double>(i) / 25, background);
}

TEST_CASE("A GIF keeps time at any rate, also through frames that do not change") {
    const Folder folder;
    REQUIRE(viewer::write_gif(paint_clip({3, 2}, 30, 30, solid_navy,
                                         [](unsigned, unsigned, unsigned) { return solid_navy; }),
                              folder / "a.gif"));
    const DecodedGif gif = read_gif(folder, "a.gif");
    REQUIRE(gif.frames.size() == 30);
    CHECK(std::accumulate(gif.milliseconds.begin(), gif.milliseconds.end(), 0) == 1000);
    CHECK(gif.frames.back().pixels == std::vector<Color>(6, solid_navy));
}

TEST_CASE("A GIF's palette serves a wide gradient, and a lone spark in another frame") {
    const Color spark{40, 255, 230, 255};
    const Painter paint = [spark](unsigned frame, unsigned x, unsigned y) {
        if (frame == 1) return x == 5 && y == 5 ? spark : solid_navy;
        return Color{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 20, 255};
    };
    const Folder folder;
    REQUIRE(viewer::write_gif(paint_clip({256, 128}, 2, 25, solid_navy, paint), folder / "a.gif"));
    const DecodedGif gif = read_gif(folder, "a.gif");
    double squares = 0;
    for (int i = 0; i < 256 * 128; ++i) {
        const Color pixel = gif.frames[0].at(i % 256, i / 256);
        const glm::ivec3 error(pixel.r - i % 256, pixel.g - i / 256, pixel.b - 20);
        squares += error.x * error.x + error.y * error.y + error.z * error.z;
    }
    // The best 253 colours would each serve a square of side 11.4, missing by 11.4 / sqrt(6) = 4.7
    // levels, and dithering doubles the squares. A fixed palette of 6 x 6 x 6 misses by over 25.
    CHECK(std::sqrt(squares / (256 * 128)) < 1.1 * 4.7 * std::sqrt(2));
    CHECK(gif.frames[1].at(5, 5) == spark);
    CHECK(gif.frames[1].at(6, 5) == solid_navy);
}

TEST_CASE("A colour between two of the palette is dithered in proportion") {
    viewer::Ditherer ditherer({{100, 0, 0, 255}, {108, 0, 0, 255}, {0, 200, 0, 255}});
    for (unsigned level = 100; level <= 108; ++level) {
        unsigned brighter = 0;
        for (unsigned i = 0; i < 64; ++i)
            brighter +=
                ditherer.index_at({static_cast<std::uint8_t>(level), 0, 0, 255}, i % 8, i / 8);
        // An eighth of the way is not worth the grain.
        CHECK(brighter == (level == 101 ? 0 : level == 107 ? 64 : (level - 100) * 8));
    }
}

TEST_CASE("A transparent GIF turns alpha into the share of pixels that are there") {
    const Folder folder;
    const Painter paint = [](unsigned, unsigned, unsigned) { return Color{255, 0, 0, 64}; };
    REQUIRE(viewer::write_gif(paint_clip({16, 16}, 1, 25, {0, 0, 0, 0}, paint), folder / "a.gif"));
    CHECK(std::ranges::count(read_gif(folder, "a.gif").frames[0].pixels, solid_red) == 64);
}

TEST_CASE("Numbered PNGs count from 0, and start at the given time") {
    const Folder folder;
    film_in(folder, runner, "-o 'f###.png' --time 0.2 --duration 0.3 --fps 10 --background Navy");
    REQUIRE(folder.names() ==
            std::vector<std::string>{"a.xml", "f000.png", "f001.png", "f002.png"});
    for (int i = 0; i < 3; ++i)
        check_runner(read_image(folder / fmt::format("f00{}.png", i)), 0.2 + i / 10.0, solid_navy);
}

TEST_CASE("A sheet's atlas says where each frame is") {
    const Folder folder;
    film_in(folder, runner,
            "-o 'run \"1\".png' --sheet --columns 2 --fps 5 --background Transparent");
    const Bitmap sheet = read_image(folder / "run \"1\".png");
    const auto atlas = nlohmann::json::parse(read_text(folder / "run \"1\".json"));
    CHECK(atlas["meta"]["image"] == "run \"1\".png");
    CHECK(atlas["meta"]["size"] == nlohmann::json{{"w", 192}, {"h", 48}});
    REQUIRE(sheet.width == 192);
    REQUIRE(sheet.height == 48);
    const auto names = atlas["animations"]["run \"1\""].get<std::vector<std::string>>();
    REQUIRE(names.size() == 5);
    for (int i = 0; i < 5; ++i) {
        const auto& entry = atlas["frames"][names[static_cast<std::size_t>(i)]];
        const glm::ivec2 corner(i % 2 * 96, i / 2 * 16);
        CHECK(entry["frame"] ==
              nlohmann::json{{"x", corner.x}, {"y", corner.y}, {"w", 96}, {"h", 16}});
        CHECK(entry["duration"] == 200);
        Bitmap cell{96, 16, {}};
        for (int p = 0; p < 96 * 16; ++p)
            cell.pixels.push_back(sheet.at(corner.x + p % 96, corner.y + p / 96));
        check_runner(cell, i / 5.0, {0, 0, 0, 0});
    }
    CHECK(sheet.at(150, 40).a == 0);
}

TEST_CASE("A sheet's frames are anchored at the effect's origin") {
    const Folder folder;
    const auto atlas_of = [&folder](const std::string& system, const std::string& arguments) {
        folder.write("a.xml", in_system("<PointEmitter Rate='9'/>", system));
        REQUIRE(folder.run("mote render a.xml -o a.png --sheet --duration 1 --fps 2 " + arguments)
                    .status == 0);
        return nlohmann::json::parse(read_text(folder / "a.json"));
    };
    const auto point = [](auto x, auto y) { return nlohmann::json{{"x", x}, {"y", y}}; };

    // The origin is 10 of 40 units across and 15 of 20 down, and then travels 10 across.
    const auto flat = atlas_of("", "--view -10,-15,40,20 --size 80x40 --move 20,0");
    CHECK(flat["frames"]["a_0000"]["anchor"] == point(0.25, 0.75));
    CHECK(flat["frames"]["a_0001"]["anchor"] == point(0.5, 0.75));
    const auto& keys = flat["meta"]["slices"][0]["keys"];
    REQUIRE(keys.size() == 2);
    CHECK(keys[0]["pivot"] == point(20, 30));
    CHECK(keys[1]["pivot"] == point(40, 30));

    // An opening of 90 degrees shows 4 units to each side at a depth of 4.
    const std::string camera = "--size 32x32 --fov 90 --camera 1,2,4 --target ";
    const auto deep = atlas_of("Dimensions='3'", camera + "1,2,0");
    CHECK(deep["frames"]["a_0001"]["anchor"]["x"].get<double>() == Approx(3.0 / 8));
    CHECK(deep["frames"]["a_0001"]["anchor"]["y"].get<double>() == Approx(6.0 / 8));
    CHECK(deep["meta"]["slices"][0]["keys"].size() == 1);
    CHECK(!atlas_of("Dimensions='3'", camera + "1,2,9")["frames"]["a_0000"].contains("anchor"));
}

TEST_CASE("A sheet's tag spans its frames, which stand in order under either kind of key") {
    const bool numbers = GENERATE(false, true);
    const Folder folder;
    film_in(folder, runner,
            fmt::format("-o run.png --sheet --columns 1 --fps 12 --frame-keys {}",
                        numbers ? "numbers" : "names"));
    const auto atlas = nlohmann::ordered_json::parse(read_text(folder / "run.json"));
    CHECK(atlas["meta"]["frameTags"].dump() ==
          R"([{"name":"run","from":0,"to":11,"direction":"forward"}])");
    std::size_t count = 0;
    for (const auto& entry : atlas["frames"].items()) {
        CHECK(entry.key() == (numbers ? std::to_string(count) : fmt::format("run_{:04}", count)));
        CHECK(atlas["animations"]["run"][count] == entry.key());
        CHECK(entry.value()["frame"]["y"] == 16 * count);
        ++count;
    }
    CHECK(count == 12);
}

TEST_CASE("A sheet is as square as its frames allow") {
    CHECK(*viewer::lay_out_sheet({64, 64}, 16, {}) == glm::uvec2(4, 4));
    CHECK(*viewer::lay_out_sheet({64, 64}, 12, {}) == glm::uvec2(4, 3));
    CHECK(*viewer::lay_out_sheet({100, 25}, 16, {}) == glm::uvec2(2, 8));
    CHECK(*viewer::lay_out_sheet({512, 512}, 256, {}) == glm::uvec2(16, 16));
    CHECK(!viewer::lay_out_sheet({512, 512}, 257, {}));
}

TEST_CASE("A loop fades in from what follows its last frame, and keeps added light") {
    // The light is 100 levels at 1 s and gains 50 a second, so a plain cut would jump by 45.
    const Folder folder;
    film_in(folder,
            in_system("<PointEmitter Burst='1' LifeSpan='Forever' Position='8,8' Sprite='Square' "
                      "Blend='Add' Color='{Expr rgb((50 + 50 * age) / 255, 0, 0)}'/>"),
            "-o 'f#.png' --loop --time 1 --duration 1 --crossfade 0.5 --fps 10 --background "
            "Transparent");
    for (int i = 0; i < 10; ++i) {
        const double level = 100 + 5 * i + 50 * std::max(1 - i / 5.0, 0.0);
        const Color pixel = read_image(folder / fmt::format("f{}.png", i)).at(8, 8);
        CAPTURE(i, pixel);
        CHECK(is_close(pixel, {255, 0, 0, static_cast<std::uint8_t>(std::lround(level))}));
    }
}

TEST_CASE("A loop starts once the effect is in full flow") {
    const Folder folder;
    film_in(folder,
            in_system("<PointEmitter Rate='60' LifeSpan='2' Position='0,8' Velocity='48,0'/>"),
            "-o 'f#.png' --loop --duration 0.5 --fps 6");
    for (const fs::path& frame : files_in(folder / "", ".png"))
        CHECK(read_image(frame).at(90, 8).r == 255);
}

TEST_CASE("An animation's view takes in all of a journey") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='20' LifeSpan='0.2' Size='60'/>"));
    REQUIRE(
        folder.run("mote render a.xml -o 'f#.png' --move 200,0 --duration 6 --fps 0.5 --size 99x33")
            .status == 0);
    // 99 pixels show about 900 units, so a whole disc covers about 34 of them.
    const auto is_lit = [](Color pixel) { return pixel.r > 100; };
    for (const fs::path& frame : files_in(folder / "", ".png"))
        CHECK(std::ranges::count_if(read_image(frame).pixels, is_lit) > 30);
}

TEST_CASE("Each kind of video keeps its frames, its colours and, where it can, its alpha") {
    const auto [name, alpha] =
        GENERATE(table<std::string, int>({{"-a:b.mp4", 255}, {"a.webm", 128}, {"a.mov", 128}}));
    const auto color_of = [opacity = alpha](unsigned frame) {
        return Color{static_cast<std::uint8_t>(40 + 80 * frame), 180, 60,
                     static_cast<std::uint8_t>(opacity)};
    };
    const Folder folder;
    const viewer::Clip clip =
        paint_clip({33, 18}, 3, 12, color_of(0),
                   [&](unsigned frame, unsigned, unsigned) { return color_of(frame); });
    const Status written =
        viewer::write_video(clip, *viewer::find_video_format(name), folder / name);
    INFO(name << ' ' << written.error().message);
    REQUIRE(written);
    // Only libvpx decodes VP9's alpha.
    const Outcome decoded =
        folder.run(fmt::format("ffmpeg {} -i ./{} -pix_fmt rgba f%d.png",
                               name == "a.webm" ? "-c:v libvpx-vp9" : "", name));
    CHECK(contains(decoded.err, " 12 tbr"));
    const std::vector<fs::path> frames = files_in(folder / "", ".png");
    REQUIRE(frames.size() == 3);
    for (unsigned i = 0; i < 3; ++i) {
        const Bitmap frame = read_image(frames[i]);
        CAPTURE(i, frame.at(9, 9));
        CHECK(frame.width == 34);
        CHECK(is_close(frame.at(9, 9), color_of(i), 4));
    }
}

TEST_CASE("A video's colours are tagged with codes that its format defines") {
    // ProRes defines the transfers 1 (BT.709), 16 and 18. H.264 and WebM have 13 (sRGB) too.
    const auto [name, transfer] = GENERATE(table<std::string, std::string>(
        {{"a.mov", "bt709"}, {"a.mp4", "iec61966-2-1"}, {"a.webm", "iec61966-2-1"}}));
    const Folder folder;
    film_in(folder, runner, "--fps 1 -o " + name);
    for (const std::string part : {"stream", "frame"}) {
        const std::string tags =
            folder
                .run(fmt::format("ffprobe -v error -show_entries "
                                 "{}=color_space,color_transfer,color_primaries {}",
                                 part, name))
                .out;
        CAPTURE(name, part, tags);
        CHECK(contains(tags, "color_transfer=" + transfer));
        CHECK(contains(tags, "color_primaries=bt709"));
        CHECK(contains(tags, "color_space=bt709"));
    }
}

TEST_CASE("render makes video through ffmpeg, and says when that is missing or fails") {
    const Folder folder;
    film_in(folder, runner, "-o a.mp4 --fps 10");
    CHECK(
        folder.run("ffprobe -v error -show_entries stream=nb_frames,width -of csv=p=0 a.mp4").out ==
        "96,10\n");
    const std::string before = read_text(folder / "a.mp4");
    CHECK(contains(folder.run("m=$(command -v mote); PATH=/nowhere $m render a.xml -o a.mp4").err,
                   "install ffmpeg"));
    CHECK(contains(folder.run("mote render a.xml -o a.mp4 --background Transparent").err,
                   "has no transparency"));

    folder.write("bin/ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2; exit 1");
    const Outcome failed =
        folder.run("chmod +x bin/ffmpeg; PATH=$PWD/bin:$PATH mote render a.xml -o a.mp4");
    CHECK(failed.status == 1);
    CHECK(failed.err == "mote: error: cannot write 'a.mp4': ffmpeg failed: Unknown encoder\n");
    CHECK(read_text(folder / "a.mp4") == before);
    CHECK(folder.names() == std::vector<std::string>{"a.mp4", "a.xml", "bin"});
}

}  // namespace mote::test
