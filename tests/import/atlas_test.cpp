// The JSON atlases of TexturePacker, Aseprite and `mote render --sheet`.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

// Each texel of `sheet.png` has its x and y in red and green.
class AtlasFolder : public Folder {
public:
    AtlasFolder() {
        Bitmap sheet{8, 8, {}};
        for (std::uint8_t y = 0; y < 8; ++y) {
            for (std::uint8_t x = 0; x < 8; ++x) sheet.pixels.push_back({x, y, 9});
        }
        write("sheet.png", sheet);
    }

    fs::path effect(const std::string& json, const std::string& attributes = {}) const {
        write("sheet.json", json);
        return write("a.xml",
                     in_system("<PointEmitter Burst='1' Filter='Nearest' Frames='sheet.json' " +
                               attributes + "/>"));
    }

    std::string refusal(const std::string& json, const std::string& attributes = {}) const {
        const Compilation compilation = compile_file(effect(json, attributes));
        return compilation ? "" : to_text(compilation.diagnostics.at(0));
    }
};

// At that share of the way across and down the frame that is shown.
Color shown_texel(const Effect& effect, double seconds, glm::vec2 share) {
    DrawList list;
    Player player(effect);
    player.play_to(seconds).world.collect(list);
    const Batch& batch = list.batches().front();
    const glm::uvec2 grid(batch.material.frame_columns, batch.material.frame_rows);
    const auto frame = static_cast<unsigned>(batch[0].frame);
    const glm::uvec2 at = (glm::vec2(glm::uvec2(frame % grid.x, frame / grid.x)) + share) *
                          glm::vec2(batch.texture->width, batch.texture->height) / glm::vec2(grid);
    const std::uint8_t* texel =
        &batch.texture->pixels[std::size_t{4} * (at.y * batch.texture->width + at.x)];
    return {texel[0], texel[1], texel[2], texel[3]};
}

const std::string aseprite_json = R"({"frames": {
    "z": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},
    "b": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 300},
    "a": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 100}},
  "meta": {"image": "sheet.png", "frameTags": [{"name": "back", "from": 1, "to": 2, "direction": "reverse"},
                                               {"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}]}})";

}  // namespace

TEST_CASE("An atlas's frames play in its order, for their durations") {
    const AtlasFolder folder;
    const auto frames_at = [&](const std::string& attributes, std::initializer_list<double> times,
                               const std::string& json = aseprite_json) {
        const Effect effect = load(folder.effect(json, attributes));
        std::vector<int> frames;
        for (const double time : times) frames.push_back(shown_texel(effect, time, {0.5, 0.5}).r);
        return frames;
    };
    CHECK(frames_at("", {0.15, 0.25, 0.75, 0.85}) == std::vector{0, 1, 1, 2});
    CHECK(frames_at("", {0.15, 0.25}, "\xEF\xBB\xBF" + aseprite_json + "\r\n") ==
          std::vector{0, 1});
    CHECK(frames_at("LifeSpan='Forever'", {0.05, 0.15, 0.45, 0.55}) == std::vector{0, 1, 2, 0});
    CHECK(frames_at("Animation='back'", {0.2, 0.3}) == std::vector{2, 1});
    CHECK(frames_at("Animation='swing' LifeSpan='0.8'", {0.05, 0.3, 0.45, 0.7}) ==
          std::vector{0, 1, 2, 1});
}

TEST_CASE("A trimmed and turned frame is put back as it was drawn") {
    const AtlasFolder folder;
    // Three across and two down, stored turned clockwise, in the lower right of a frame of 4 x 4.
    const Effect effect = load(folder.effect(
        R"({"frames": [{"filename": "a", "frame": {"x": 4, "y": 2, "w": 3, "h": 2}, "rotated": true,
        "trimmed": true, "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 2}, "sourceSize": {"w": 4, "h": 4}}]})",
        "Texture='sheet.png'"));
    CHECK(shown_texel(effect, 0, {0.1, 0.9}).a == 0);
    CHECK(shown_texel(effect, 0, {0.9, 0.4}).a == 0);
    CHECK(shown_texel(effect, 0, {0.4, 0.6}) == Color{5, 2, 9});
    CHECK(shown_texel(effect, 0, {0.9, 0.6}) == Color{5, 4, 9});
    CHECK(shown_texel(effect, 0, {0.4, 0.9}) == Color{4, 2, 9});
}

TEST_CASE("A sheet that Mote renders plays as a flipbook") {
    const Folder folder;
    folder.write(
        "fade.xml",
        in_system(
            "<PointEmitter Burst='1' Sprite='Square' Size='99' Color='{Expr rgb(t, 0, 0)}'/>"));
    REQUIRE(folder
                .run("mote render fade.xml -o sheet.png --sheet --fps 4 --duration 1 --size 8x8 "
                     "--view=-4,-4,8,8")
                .status == 0);
    const Effect effect =
        load(folder.write("a.xml", in_system("<PointEmitter Burst='1' Frames='sheet.json'/>")));
    CHECK(is_close(shown_texel(effect, 0.6, {0.5, 0.5}), {128, 0, 0}));
}

TEST_CASE("A bad atlas is refused with its place and cause") {
    const AtlasFolder folder;
    const auto with_frame = [](const std::string& frame) {
        return R"({"meta": {"image": "sheet.png"}, "frames": {"a": )" + frame + "}}";
    };
    CHECK(contains(folder.refusal(with_frame(R"({"frame": {"x": 7, "y": 0, "w": 2, "h": 1}})")),
                   "'a' reaches outside the image"));
    CHECK(contains(folder.refusal(with_frame(R"({"frame": {"x": -1, "y": 0, "w": 2, "h": 1}})")),
                   "in the frame 'a', x must be"));
    CHECK(contains(folder.refusal(with_frame(R"({"frame": {"x": 1}})")),
                   "in the frame 'a', key 'y' not found"));
    CHECK(contains(folder.refusal("{}"), "it has no frames"));
    CHECK(contains(folder.refusal("{\n\"frames\": [,"), "line 2"));
    CHECK(contains(folder.refusal(std::string(100'000, '[')), "deep"));
    CHECK(contains(folder.refusal(aseprite_json, "Animation='bak'"), "did you mean 'back'?"));
    CHECK(contains(
        folder.refusal(
            R"({"meta": {"image": "../x.png"}, "frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})"),
        "outside-root"));
}

}  // namespace mote::test
