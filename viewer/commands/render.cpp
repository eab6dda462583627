#include <fmt/format.h>

#include "viewer/cli/arguments.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/gif.hpp"
#include "viewer/formats/limits.hpp"
#include "viewer/formats/numbered_path.hpp"
#include "viewer/formats/png.hpp"
#include "viewer/formats/sheet.hpp"
#include "viewer/formats/video.hpp"
#include "viewer/playback/loading.hpp"
#include "viewer/rendering/animation.hpp"

namespace mote::viewer {
namespace {

enum class Product : std::uint8_t { Still, Numbered, Sheet, Gif, Video };

struct RenderCommand {
    PlayOptions play;
    PictureOptions picture;
    AnimationOptions animation;
    bool sheet = false;
    std::optional<std::uint32_t> columns;
    std::string frame_keys;
    std::filesystem::path output;
    bool force = false;

    void describe(Options& options) {
        add_play_options(options, play);
        options
            .path("--output", output,
                  "A .png, .gif, .mp4, .webm or .mov; #### in a .png's name numbers the frames")
            .also("-o")
            .required();
        options.value("--time", "T", animation.start, parse_time,
                      "The moment of a still (chosen for you), or the start of an animation (0)");
        options.value("--duration", "T", animation.duration, parse_duration,
                      "An animation's length (a short effect's own, or 3 seconds)");
        options.flag("--loop", animation.loop,
                     "Make an endless effect's animation repeat seamlessly");
        options.value("--crossfade", "T", animation.crossfade, parse_duration,
                      "How long a loop takes to hide its seam (a third of it)");
        options.flag("--sheet", sheet, "Put all the frames in one .png, with a .json atlas");
        options.value("--columns", "N", columns, parse_columns,
                      "Of a sheet (as many as make it square)");
        options.choice(
            "--frame-keys", {"names", "numbers"}, frame_keys,
            "How an atlas lists its frames; Phaser's Aseprite loader needs numbers (names)");
        add_picture_options(options, picture);
        options.value("--scale", "N", picture.scale, parse_scale,
                      "The same picture with N times the pixels on each side (1)");
        options.flag("--flat", picture.flat,
                     "Draw it as a renderer of the flat list would, with no shaders of its own");
        add_force_option(options, force);
    }

    Result<Product> choose_product() const;
    Result<FrameTimes> plan(Product product, const Scene& scene) const;
    Status write(Product product, const Clip& clip, const Overwrite& overwrite) const;
    Exit run() const;
};

Result<Product> RenderCommand::choose_product() const {
    const auto misuse = [](std::string cause) {
        return Error{ErrorCode::InvalidArgument, std::move(cause)};
    };
    const std::string extension = extension_of(output);
    const std::optional<NumberedPath> files = NumberedPath::from(output);
    const bool moves = animation.duration || animation.loop;
    const bool is_numbered = files && files->is_unmistakable();
    if (columns && !sheet) return misuse("--columns needs --sheet");
    if (!frame_keys.empty() && !sheet) return misuse("--frame-keys needs --sheet");
    if (animation.crossfade && !animation.loop) return misuse("--crossfade needs --loop");
    if (sheet && (extension != ".png" || is_numbered))
        return misuse("a sheet is one picture, so its name must end in .png and have no ####");
    if (extension == ".png") {
        if (sheet) return Product::Sheet;
        if (is_numbered || (files && moves)) return Product::Numbered;
        if (!moves) return Product::Still;
        return misuse("a PNG holds one frame; put #### in its name, add --sheet, or write a .gif");
    }
    if (extension != ".gif" && find_video_format(output) == nullptr)
        return misuse("the output's name must end in .png, .gif, .mp4, .webm or .mov");
    if (is_numbered) return misuse("only PNGs are numbered; take #### out of the name");
    if (extension != ".gif") return Product::Video;
    if (play.fps && (*play.fps > highest_gif_fps || *play.fps < lowest_gif_fps)) {
        return misuse(fmt::format("a GIF plays from {} to {} frames a second, not {}",
                                  lowest_gif_fps, highest_gif_fps, *play.fps));
    }
    return Product::Gif;
}

Result<FrameTimes> RenderCommand::plan(Product product, const Scene& scene) const {
    const glm::uvec2 size = choose_canvas(scene, picture).scaled(picture.scale);
    if (std::max(size.x, size.y) > longest_side) {
        return Error{ErrorCode::InvalidArgument,
                     fmt::format("--scale gives {} x {} pixels, and the limit is {} a side", size.x,
                                 size.y, longest_side)};
    }
    if (product == Product::Still)
        return FrameTimes{animation.start ? *animation.start : typical_time(scene)};
    Result<FrameTimes> planned = plan_frames(scene, animation, size);
    if (!planned || product != Product::Sheet) return planned;
    const Result<glm::uvec2> grid = lay_out_sheet(size, planned->frame_count, columns);
    return grid ? planned : grid.error();
}

Status RenderCommand::write(Product product, const Clip& clip, const Overwrite& overwrite) const {
    if (product == Product::Gif) return write_gif(clip, output, overwrite);
    if (product == Product::Video)
        return write_video(clip, *find_video_format(output), output, overwrite);
    if (product == Product::Sheet)
        return write_sheet(clip, {columns, frame_keys == "numbers"}, output, overwrite);
    const std::optional<NumberedPath> files =
        product == Product::Numbered ? NumberedPath::from(output) : std::nullopt;
    Status free = files ? overwrite.check(*files, 0, clip.frame_count - 1, FileKind::Png)
                        : overwrite.check(output, FileKind::Png);
    if (!free) return free;
    return clip.play("drawing", [&](std::uint32_t frame, const Picture& drawn) {
        Output png(files ? (*files)[frame] : output, FileKind::Png, overwrite);
        write_png(drawn, png);
        return png.commit();
    });
}

Exit RenderCommand::run() const {
    const Result<Product> product = choose_product();
    if (!product) return fail(product.error().message, Exit::BadUsage);
    PlayOptions options = play;
    if (*product == Product::Gif && !options.fps) options.fps = default_gif_fps;
    const Loaded loaded = load_scene(options);
    if (!loaded.scene) return Exit::BadInput;
    const Scene& scene = *loaded.scene;
    if (const Status fits = check_picture_options(picture, scene.effect); !fits)
        return fail(fits.error().message, Exit::BadUsage);

    const Result<FrameTimes> planned = plan(*product, scene);
    if (!planned) return fail(planned.error().message, Exit::BadUsage);
    std::vector<std::filesystem::path> inputs = loaded.files;
    if (!picture.backdrop.empty()) inputs.push_back(picture.backdrop);
    return finish(write(*product, animate(scene, picture, *planned), {force, inputs}));
}

}  // namespace

Command render_command() {
    return make_command<RenderCommand>(
        "render", "Draw an effect as a PNG, a GIF, a sprite sheet or a video; needs no display");
}

}  // namespace mote::viewer
