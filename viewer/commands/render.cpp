#include <glm/common.hpp>

#include "viewer/arguments.hpp"
#include "viewer/command.hpp"
#include "viewer/loading.hpp"
#include "viewer/picture.hpp"
#include "viewer/png.hpp"
#include "viewer/shared_options.hpp"

namespace mote::viewer {
namespace {

struct RenderCommand {
    PlayOptions play;
    PictureOptions picture;
    std::optional<double> time;
    std::filesystem::path output;

    void describe(Options& options) {
        add_play_options(options, play);
        options.path("--output", output, "The .png file to write").also("-o").required();
        options.value("--time", "T", time, parse_time,
                      "The moment shown, in seconds (chosen for you)");
        add_picture_options(options, picture);
    }

    Exit run() const;
};

// With a region and no size, the picture has the region's proportions.
glm::uvec2 size_of(const PictureOptions& options, const Preview& preview) {
    if (options.size || !options.region) return options.size.value_or(picture_size(preview));
    const glm::vec2 size =
        options.region->size * (preview.width > 0 ? preview.width / options.region->size.x : 1);
    return glm::max(glm::round(size * std::min(1.0F, 8192 / std::max(size.x, size.y))), 1.0F);
}

Exit RenderCommand::run() const {
    if (extension_of(output) != ".png")
        return fail("render writes PNG, so the output's name must end in .png", Exit::BadUsage);
    const Loaded loaded = load_scene(play);
    if (!loaded.scene) return Exit::BadInput;
    if (const Status status = check_not_an_input(output, loaded.files); !status)
        return finish(status);
    const Scene& scene = *loaded.scene;
    const Preview& preview = scene.effect.preview();

    const double moment = time ? *time : typical_time(scene);
    const glm::uvec2 size = size_of(picture, preview);
    const Region region =
        picture.region ? *picture.region : fit_to_picture(frame_effect(scene, moment), size);
    const Color background =
        picture.background.value_or(preview.background.value_or(default_background));
    Playback playback(scene);
    playback.advance_to(moment);
    warn_of_dropped_births(playback.world());

    const Result<Display> display = Display::connect_or_start();
    if (!display) return fail(display.error().message);
    const Result<Picture> taken =
        take_picture(*display, playback.world(), size, region, background);
    if (!taken) return fail(taken.error().message);
    Output file(output);
    return finish(write_png(size, taken->pixels, file));
}

}  // namespace

Command render_command() {
    return make_command<RenderCommand>("render",
                                       "Draw one moment of an effect to a PNG; needs no display");
}

}  // namespace mote::viewer
