#include "viewer/camera/framing.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "viewer/formats/limits.hpp"

namespace mote::viewer {
namespace {

std::vector<Spot> spots_of(const Scene& scene, double start, double end) {
    Playback playback(scene);
    return find_spots({playback.world(), playback.instance(), scene.effect.dimensions(),
                       [&playback](double moment) { playback.skip_to(moment); },
                       scene.options.velocity != glm::vec3(0)},
                      start, end);
}

}  // namespace

Status check_picture_options(const PictureOptions& options, const Effect& effect) {
    const auto misuse = [](const char* cause) { return Error{ErrorCode::InvalidArgument, cause}; };
    if (effect.dimensions() == 2 && (options.camera || options.field_of_view))
        return misuse("--camera and --fov are for 3D effects; for this one use --view or --target");
    if (effect.dimensions() == 2 && options.ground) return misuse("--ground is for 3D effects");
    if (effect.dimensions() == 3 && options.region)
        return misuse("--view is for 2D effects; for this one use --camera and --target");
    if (options.region && options.target)
        return misuse("--view and --target both say where to look; give one of them");
    if (options.camera && options.camera == options.target)
        return misuse("--camera and --target are the same point");
    return {};
}

Viewpoint frame_effect(const Scene& scene, const PictureOptions& options, glm::uvec2 picture,
                       double start, double end) {
    if (options.region && scene.effect.dimensions() == 2) return {*options.region, picture};
    const auto look = [&] {
        const std::vector<Spot> spots = spots_of(scene, start, end);
        // An effect that waits for triggers is framed for when they come.
        return spots.empty() ? spots_of(with_all_triggered(scene), 0, 0) : spots;
    };
    return choose_viewpoint(scene.effect, picture, look,
                            {options.camera, options.target, options.field_of_view});
}

Canvas choose_canvas(const Scene& scene, const PictureOptions& options) {
    const Preview& preview = scene.effect.preview();
    Canvas canvas{options.size.value_or(picture_size(preview)),
                  options.background.value_or(preview.background.value_or(default_background))};
    if (options.size || !options.region) return canvas;
    // The picture has the region's proportions.
    const glm::vec2 size =
        options.region->size * (preview.width > 0 ? preview.width / options.region->size.x : 1);
    const float shrink = std::min(1.0F, float{longest_side} / std::max(size.x, size.y));
    canvas.size = glm::max(glm::round(size * shrink), 1.0F);
    return canvas;
}

double typical_time(const Scene& scene) {
    constexpr double interval = 0.05;
    Playback playback(scene);
    std::vector<std::size_t> counts;
    for (; playback.time() < watched_seconds; playback.advance_to(playback.time() + interval)) {
        counts.push_back(playback.world().particle_count());
    }
    const auto peak = std::ranges::max_element(counts);
    const auto is_thin = [&peak](std::size_t count) { return 2 * count < *peak; };
    const auto end = std::find_if(peak, counts.end(), is_thin);
    if (end == counts.end()) return watched_seconds - 1;
    const auto begin =
        std::find_if(std::make_reverse_iterator(peak), counts.rend(), is_thin).base();
    return interval *
           (static_cast<double>(begin - counts.begin()) + static_cast<double>(end - begin) / 3);
}

}  // namespace mote::viewer
