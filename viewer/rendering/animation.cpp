#include "viewer/rendering/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "viewer/formats/limits.hpp"
#include "viewer/platform/console.hpp"
#include "viewer/platform/offscreen.hpp"
#include "viewer/platform/progress.hpp"
#include "viewer/playback/hidden_gpu.hpp"
#include "viewer/playback/loading.hpp"
#include "viewer/rendering/grid.hpp"
#include "viewer/rendering/scenery.hpp"

namespace mote::viewer {
namespace {

constexpr double usual_duration = 3;

Error refusal(std::string cause) { return {ErrorCode::InvalidArgument, std::move(cause)}; }

Result<std::uint32_t> count_frames(double duration, double fps, glm::uvec2 size) {
    const double frames = std::max(std::round(duration * fps), 1.0);
    if (frames > most_frames) {
        return refusal(
            fmt::format("{} seconds at {} a second are {:.0f} frames, and the limit is {}",
                        duration, fps, frames, most_frames));
    }
    if (frames * size.x * size.y > most_pixels) {
        return refusal(fmt::format("{} frames of {} x {} are more than the limit of {:.0f} pixels",
                                   frames, size.x, size.y, most_pixels));
    }
    return static_cast<std::uint32_t>(frames);
}

// When the effect ends by itself, if that is soon.
std::optional<double> find_end(const Scene& scene) {
    constexpr int tenths_watched = 100;
    Playback playback(scene);
    const double last_cue = scene.options.cues.empty() ? 0 : scene.options.cues.back().time;
    for (int tenth = 1; tenth <= tenths_watched; ++tenth) {
        playback.advance_to(tenth / 10.0);
        // One that waits for triggers never finishes, but there is no more to see.
        const bool is_spent = !scene.options.cues.empty() && playback.time() > last_cue + 1 &&
                              playback.world().particle_count() == 0;
        if (playback.finished() || is_spent) return playback.time();
    }
    return std::nullopt;
}

// Added light has no alpha of its own. It gets the least that can carry it, so that the picture
// over black is what was drawn.
Color with_straight_alpha(Color drawn) {
    const std::uint8_t alpha = std::max({drawn.r, drawn.g, drawn.b, drawn.a});
    if (alpha == 0 || alpha == 255) return {drawn.r, drawn.g, drawn.b, alpha};
    const auto divided = [alpha](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel * 255 + alpha / 2) / alpha);
    };
    return {divided(drawn.r), divided(drawn.g), divided(drawn.b), alpha};
}

// Both are premultiplied, so what is transparent in one does not darken the other.
void mix_in(std::span<Color> pixels, std::span<const Color> others, double others_share) {
    const int weight = static_cast<int>(std::lround(others_share * 256));
    const auto mixed = [weight](std::uint8_t own, std::uint8_t other) {
        return static_cast<std::uint8_t>((own * (256 - weight) + other * weight + 128) / 256);
    };
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Color a = pixels[i];
        const Color b = others[i];
        pixels[i] = {mixed(a.r, b.r), mixed(a.g, b.g), mixed(a.b, b.b), mixed(a.a, b.a)};
    }
}

std::string why_nothing_shows(const Scene& scene, bool had_particles) {
    if (had_particles) return "its particles are out of view, or not drawn";
    const std::span<const std::string> triggers = scene.effect.triggers();
    if (!triggers.empty() && scene.options.cues.empty())
        return "it may be waiting for --trigger " + triggers.front();
    return "no particle is alive at that time";
}

class ClipRenderer {
public:
    ClipRenderer(const Scene& scene, const PictureOptions& options, const FrameTimes& times)
        : scene_(scene), options_(options), times_(times) {}

    Status play(std::string_view task, const Clip::Reader& read) {
        if (Status ready = prepare(); !ready) return ready;
        std::optional<Progress> progress;
        if (times_.frame_count > 1) progress.emplace(std::string(task), times_.frame_count);
        const std::shared_ptr<Simulator> simulator =
            scene_.options.simulation == Simulation::Gpu ? renderer_.simulator() : nullptr;
        Playback playback(scene_, simulator);
        std::optional<Playback> sequel;
        if (times_.crossfade_frames > 0) sequel.emplace(scene_, simulator);

        Picture picture{canvas_.scaled(options_.scale), {}};
        for (std::uint32_t frame = 0; frame < times_.frame_count; ++frame) {
            Result<std::vector<Color>> drawn = draw(playback, frame);
            if (!drawn) return drawn.error();
            picture.pixels = *std::move(drawn);
            picture.origin = viewpoint_->to_pixel(playback.place());
            if (frame < times_.crossfade_frames) {
                const Result<std::vector<Color>> later = draw(*sequel, times_.frame_count + frame);
                if (!later) return later.error();
                mix_in(picture.pixels, *later, 1 - 1.0 * frame / times_.crossfade_frames);
            }
            for (Color& pixel : picture.pixels) pixel = with_straight_alpha(pixel);
            if (Status taken = read(frame, picture); !taken) return taken;
            if (progress) progress->advance();
        }
        if (std::exchange(warns_of_emptiness_, false))
            warn("nothing of the effect is in the picture: " +
                 why_nothing_shows(scene_, had_particles_));
        return {};
    }

private:
    Status prepare() {
        if (viewpoint_) return {};
        if (!options_.backdrop.empty()) {
            Result<Texture> image = load_texture(options_.backdrop);
            if (!image) return image.error();
            backdrop_ = *std::move(image);
        }
        const glm::uvec2 size = canvas_.scaled(options_.scale);
        Result<Offscreen> opened = Offscreen::open(size);
        if (!opened) return opened.error();
        target_ = *std::move(opened);
        const Viewpoint framed =
            frame_effect(scene_, options_, canvas_.size, times_.start,
                         times_.time_of(times_.frame_count - 1 + times_.crossfade_frames));
        viewpoint_ = framed.camera() != nullptr ? Viewpoint(*framed.camera(), size)
                                                : Viewpoint(*framed.region(), size);
        return {};
    }

    // Rows from the top, as blending left them: premultiplied, and added light has no alpha.
    Result<std::vector<Color>> draw(Playback& playback, std::uint32_t frame) {
        playback.advance_to(times_.time_of(frame));
        const World& world = playback.world();
        CollectOptions seen = viewpoint_->collect_options();
        seen.reads_back = options_.flat;
        world.collect(list_, seen);
        if (const Status works = check_gpu(playback); !works) return works.error();
        if (options_.flat) flat_.flatten(list_.batches());
        has_warned_ = has_warned_ || warn_of_dropped_births(world);
        had_particles_ = had_particles_ || world.particle_count() > 0;
        warns_of_emptiness_ = warns_of_emptiness_ && list_.batches().empty();

        std::vector<Batch> batches;
        if (backdrop_) batches.push_back(scenery_.backdrop(*backdrop_, *viewpoint_));
        if (options_.ground)
            batches.push_back(scenery_.ground(*list_.space(3), *viewpoint_->camera()));
        if (options_.grid.value_or(false))
            batches.push_back(scenery_.lines(grid_lines(*viewpoint_), *viewpoint_));
        const std::span<const Batch> own = (options_.flat ? flat_ : list_).batches();
        batches.insert(batches.end(), own.begin(), own.end());
        target_->clear(premultiplied(canvas_.background));
        // A flat list of a 2D effect is in the world's frame, and the scenery in pixels.
        const std::size_t in_world =
            options_.flat && viewpoint_->region() != nullptr ? own.size() : 0;
        Status drawn = renderer_.draw(std::span(batches).first(batches.size() - in_world));
        if (drawn && in_world > 0) {
            const BatchSpace& space = *list_.space(2);
            drawn =
                renderer_.draw(own, {glm::translate(space.projection, glm::vec3(-space.origin))});
        }
        if (!drawn) return drawn.error();
        return target_->read();
    }

    const Scene& scene_;
    PictureOptions options_;
    FrameTimes times_;
    Canvas canvas_ = choose_canvas(scene_, options_);
    std::optional<Offscreen> target_;  // outlives the renderer
    gl::Renderer renderer_{Offscreen::find_function};
    Scenery scenery_;
    std::optional<Texture> backdrop_;
    std::optional<Viewpoint> viewpoint_;
    DrawList list_, flat_;
    bool has_warned_ = false;  // of dropped births
    bool had_particles_ = false;
    bool warns_of_emptiness_ = true;
};

}  // namespace

Result<FrameTimes> plan_frames(const Scene& scene, const AnimationOptions& options,
                               glm::uvec2 size) {
    const double fps = scene.options.frame_rate();
    // A refusal does not wait for the effect to be played.
    if (const Result<std::uint32_t> asked = count_frames(options.duration.value_or(0), fps, size);
        !asked)
        return asked.error();

    const std::optional<double> end =
        !options.duration || options.loop ? find_end(scene) : std::nullopt;
    const bool fades = options.loop && (!end || options.start || options.crossfade);
    const double start = options.start ? *options.start : fades ? typical_time(scene) : 0;
    const double duration =
        options.duration.value_or(end && *end > start ? *end - start : usual_duration);
    const Result<std::uint32_t> frames = count_frames(duration, fps, size);
    if (!frames) return frames.error();
    const double crossfade = options.crossfade.value_or(duration / 3);
    if (crossfade > duration)
        return refusal(fmt::format("--crossfade is longer than the loop's {} seconds", duration));
    if (options.loop && !fades) warn("the effect ends by itself, so --loop changes nothing");
    return FrameTimes{start, *frames, fps,
                      fades ? static_cast<std::uint32_t>(std::round(crossfade * fps)) : 0};
}

Clip animate(const Scene& scene, const PictureOptions& options, const FrameTimes& times) {
    const Canvas canvas = choose_canvas(scene, options);
    const auto renderer = std::make_shared<ClipRenderer>(scene, options, times);
    return {canvas.scaled(options.scale), times.frame_count, times.fps, canvas.background,
            [renderer](std::string_view task, const Clip::Reader& read) {
                return renderer->play(task, read);
            }};
}

}  // namespace mote::viewer
