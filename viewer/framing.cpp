#include "viewer/framing.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace mote::viewer {
namespace {

constexpr double watched_seconds = 4;
constexpr int glances = 20;
constexpr std::size_t sprites_a_glance = 2000;

// The edges of sprites along one axis.
struct Edges {
    std::vector<float> low, high;

    void add(float centre, float reach) {
        constexpr float furthest = 1e9F;
        low.push_back(std::clamp(centre - reach, -furthest, furthest));
        high.push_back(std::clamp(centre + reach, -furthest, furthest));
    }

    std::pair<float, float> without_stragglers() {
        if (low.empty()) return {0, 0};
        const std::size_t stragglers = low.size() / 300;
        std::ranges::sort(low);
        std::ranges::sort(high, std::greater());
        return {low[stragglers], high[stragglers]};
    }
};

}  // namespace

Region frame_effect(const Scene& scene, double time) {
    const bool travels = scene.options.velocity != glm::vec3(0);
    const double last = travels ? time : std::max(time, watched_seconds);
    const double first = travels ? time : last - watched_seconds;
    std::vector<double> moments{time};
    for (int i = 1; i <= glances; ++i)
        moments.push_back(first + (last - first) * i * i / (glances * glances));
    std::ranges::sort(moments);

    Playback playback(scene);
    DrawList list;
    Edges across;
    Edges down;
    for (const double moment : moments) {
        playback.advance_to(moment);
        playback.world().collect(list);
        const std::size_t stride = list.sprite_count() / sprites_a_glance + 1;
        for (const Batch& batch : list.batches()) {
            for (std::size_t i = 0; i < batch.size; i += stride) {
                const Sprite sprite = batch[i];
                if (sprite.color.a < 8) continue;
                const float turned = std::max(sprite.width, sprite.height);
                across.add(sprite.x, (sprite.rotation == 0 ? sprite.width : turned) / 2);
                down.add(sprite.y, (sprite.rotation == 0 ? sprite.height : turned) / 2);
            }
        }
    }

    const auto [left, right] = across.without_stragglers();
    const auto [top, bottom] = down.without_stragglers();
    const glm::vec2 content(right - left, bottom - top);
    const Preview& preview = scene.effect.preview();
    const glm::vec2 size = preview.width > 0 ? glm::max(content, {preview.width, preview.height})
                                             : glm::max(content * 1.15F, 64.0F);
    return {glm::round(glm::vec2(left + right, top + bottom) / 2.0F - size / 2.0F), size};
}

Region fit_to_picture(Region region, glm::uvec2 picture) {
    const glm::vec2 per_pixel = region.size / glm::vec2(picture);
    const glm::vec2 size = glm::vec2(picture) * std::max(per_pixel.x, per_pixel.y);
    return {region.centre() - size / 2.0F, size};
}

glm::uvec2 picture_size(const Preview& preview) {
    return preview.width > 0 ? glm::uvec2(glm::max(glm::vec2(preview.width, preview.height), 1.0F))
                             : glm::uvec2(512);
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
