#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <mote/framing/spots.hpp>
#include <mote/framing/viewpoint.hpp>

namespace mote {
namespace {

constexpr std::size_t items_a_glance = 2000;
constexpr std::uint8_t faintest = 8;

std::vector<double> choose_sample_times(const Watched& watched, double start, double end) {
    std::vector<double> moments{end};
    if (!watched.travels) {
        // Closer together at first, where a one-shot changes fastest.
        constexpr int glances = 20;
        const double first = std::max(end - watched_seconds, 0.0);
        for (int i = 1; i <= glances; ++i)
            moments.push_back(first + watched_seconds * i * i / (glances * glances));
        if (end <= watched_seconds && watched.dimensions == 3) moments.front() = 0;
        end = first;
    }
    constexpr int earlier_glances = 24;
    for (int i = 0; start < end && i < earlier_glances; ++i)
        moments.push_back(std::lerp(start, end, 1.0 * i / earlier_glances));
    std::ranges::sort(moments);
    return moments;
}

// Nothing for what is too faint to matter. A 3D spot is in the camera's pixels, with its depth.
std::optional<Spot> spot_of(const Batch& batch, std::size_t item) {
    if (batch.primitive != Primitive::Quads) {
        const Sprite sprite = batch[item];
        if (sprite.color.a < faintest) return std::nullopt;
        const bool is_upright = sprite.rotation == 0 && batch.primitive == Primitive::Sprites;
        const glm::vec2 size = is_upright ? glm::vec2(sprite.width, sprite.height)
                                          : glm::vec2(std::max(sprite.width, sprite.height));
        return Spot{{sprite.x, sprite.y, batch.depth[item]}, size / 2.0F};
    }
    const Quad& quad = batch.quads[item];
    glm::vec2 low(quad[0].x, quad[0].y);
    glm::vec2 high = low;
    std::uint8_t alpha = 0;
    for (const Vertex& corner : quad) {
        low = glm::min(low, {corner.x, corner.y});
        high = glm::max(high, {corner.x, corner.y});
        alpha = std::max(alpha, corner.color.a);
    }
    if (alpha < faintest) return std::nullopt;
    return Spot{{(low + high) / 2.0F, batch.depth[item]}, (high - low) / 2.0F};
}

// It sees all of the box, and from so far off that a quad's one depth will do for its corners.
Camera camera_over(const Box& box) {
    const glm::vec3 centre = (box.min + box.max) / 2.0F;
    const float radius =
        std::max({glm::distance(box.min, centre), glm::length(centre) / 1e4F, 1e-6F});
    return {.position = centre + glm::vec3(0, 12, 16) * radius,
            .target = centre,
            .field_of_view = 12,
            .viewport{1000, 1000},
            .nearest = radius};
}

Spot in_the_world(const Spot& seen, const Camera& camera) {
    const Axes axes = axes_of(camera);
    const float depth = seen.centre.z;
    const float scale = depth / focal_length(camera);
    const glm::vec2 aside = (glm::vec2(seen.centre) - camera.viewport / 2.0F) * scale;
    return {camera.position + axes.ahead * depth + axes.right * aside.x - axes.up * aside.y,
            glm::vec2(std::max(seen.reach.x, seen.reach.y) * scale)};
}

void glance(const Watched& watched, DrawList& list, std::vector<Spot>& spots) {
    std::optional<Camera> camera;
    if (watched.dimensions == 3) {
        const std::optional<Box> bounds = watched.world.bounds(watched.instance);
        if (!bounds) return;
        camera = camera_over(*bounds);
    }
    watched.world.collect(list, {.camera = camera.value_or(Camera())});
    const std::size_t stride = list.sprite_count() / items_a_glance + 1;
    std::size_t item = 0;
    for (const Batch& batch : list.batches()) {
        for (; item < batch.size; item += stride) {
            const std::optional<Spot> seen = spot_of(batch, item);
            if (!seen) continue;
            const Spot spot = camera ? in_the_world(*seen, *camera) : *seen;
            constexpr float furthest = 1e9F;
            if (glm::length(spot.centre) < furthest && glm::length(spot.reach) < furthest)
                spots.push_back(spot);
        }
        item -= batch.size;
    }
}

}  // namespace

std::vector<Spot> find_spots(const Watched& watched, double start, double end) {
    DrawList list;
    std::vector<Spot> spots;
    for (const double moment : choose_sample_times(watched, start, end)) {
        watched.play_to(moment);
        glance(watched, list, spots);
    }
    return spots;
}

}  // namespace mote
