#include <glm/common.hpp>

#include "viewer/commands/commands.hpp"
#include "viewer/loading.hpp"
#include "viewer/picture.hpp"
#include "viewer/png.hpp"

namespace mote::viewer {
namespace {

// With a region and no size, the picture has the region's proportions.
glm::uvec2 size_of(const PictureOptions& options, const Preview& preview) {
    if (options.size || !options.region) return options.size.value_or(picture_size(preview));
    const glm::vec2 size =
        options.region->size * (preview.width > 0 ? preview.width / options.region->size.x : 1);
    return glm::max(glm::round(size * std::min(1.0F, 8192 / std::max(size.x, size.y))), 1.0F);
}

}  // namespace

Exit run(const RenderCommand& command) {
    if (extension_of(command.output) != ".png")
        return fail("render writes PNG, so the output's name must end in .png", Exit::BadUsage);
    const Loaded loaded = load_scene(command.play);
    if (!loaded.scene) return Exit::BadInput;
    if (const Status status = check_not_an_input(command.output, loaded.files); !status)
        return finish(status);
    const Scene& scene = *loaded.scene;
    const Preview& preview = scene.effect.preview();

    const double time = command.time ? *command.time : typical_time(scene);
    const glm::uvec2 size = size_of(command.picture, preview);
    const Region region = command.picture.region ? *command.picture.region
                                                 : fit_to_picture(frame_effect(scene, time), size);
    const Color background =
        command.picture.background.value_or(preview.background.value_or(default_background));
    Playback playback(scene);
    playback.advance_to(time);
    warn_of_dropped_births(playback.world());

    const Result<Display> display = Display::connect_or_start();
    if (!display) return fail(display.error().message);
    const Result<Picture> picture =
        take_picture(*display, playback.world(), size, region, background);
    if (!picture) return fail(picture.error().message);
    Output output(command.output);
    return finish(write_png(size, picture->pixels, output));
}

}  // namespace mote::viewer
