#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <mote/framing/choice.hpp>

namespace mote {
namespace {

constexpr float margin = 1.15F;

// Of all but the stragglers.
struct Extent {
    float low = 0, high = 0;

    float middle() const { return (low + high) / 2; }
    float length() const { return high - low; }
};

template <class Measure>
Extent extent_of(std::span<const Spot> spots, Measure measure) {
    if (spots.empty()) return {};
    std::vector<float> lows;
    std::vector<float> highs;
    for (const Spot& spot : spots) {
        const Extent own = measure(spot);
        lows.push_back(own.low);
        highs.push_back(own.high);
    }
    const std::ptrdiff_t stragglers = std::ssize(spots) / 300;
    std::ranges::nth_element(lows, lows.begin() + stragglers);
    std::ranges::nth_element(highs, highs.begin() + stragglers, std::greater());
    return {lows.begin()[stragglers], highs.begin()[stragglers]};
}

Box box_around(std::span<const Spot> spots) {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        const Extent extent = extent_of(spots, [axis](const Spot& spot) {
            const float reach = spot.reach[axis % 2];
            return Extent{spot.centre[axis] - reach, spot.centre[axis] + reach};
        });
        box.min[axis] = extent.low;
        box.max[axis] = extent.high;
    }
    return box;
}

Region frame_flat(const FindSpots& look, const Preview& preview, std::optional<glm::vec3> target) {
    const glm::vec2 stage(preview.width, preview.height);
    if (target && preview.width > 0) return {glm::vec2(*target) - stage / 2.0F, stage};
    const Box box = box_around(look());
    const glm::vec3 centre = target.value_or((box.min + box.max) / 2.0F);
    const glm::vec2 content = 2.0F * glm::max(box.max - centre, centre - box.min);
    const glm::vec2 size =
        preview.width > 0 ? glm::max(content, stage) : glm::max(content * margin, 64.0F);
    const glm::vec2 corner = glm::vec2(centre) - size / 2.0F;
    return {target ? corner : glm::round(corner), size};
}

// From the front right, and from higher up the flatter the effect is.
glm::vec3 choose_bearing(const Box& box) {
    const glm::vec3 size = box.max - box.min;
    const float tallness = size.y / std::max({size.x, size.z, 1e-9F});
    const float above = glm::radians(glm::mix(36.0F, 14.0F, glm::smoothstep(0.1F, 0.7F, tallness)));
    const float around = glm::radians(25.0F);
    return {std::cos(above) * std::sin(around), std::sin(above),
            std::cos(above) * std::cos(around)};
}

// Backs away from the target until every spot is in the picture, and if it may, slides sideways to
// centre them. With `slope` the tangent of half the opening, an eye at (x, z) sees a spot at
// (aside, ahead) if aside + reach - slope ahead <= x - slope z, and likewise on its other side.
void back_away(Camera& camera, glm::vec3 bearing, std::span<const Spot> spots, bool may_slide) {
    const Axes axes = axes_of({.position = bearing, .target = glm::vec3(0)});
    const glm::vec2 slopes = camera.viewport / (2 * focal_length(camera) * margin);
    float distance = 0;
    glm::vec3 slide(0);
    for (const int side : {0, 1}) {
        const glm::vec3 axis = side == 0 ? axes.right : axes.up;
        const Extent extent = extent_of(spots, [&](const Spot& spot) {
            const glm::vec3 away = spot.centre - camera.target;
            const float excess = spot.reach.x - slopes[side] * glm::dot(away, axes.ahead);
            return Extent{glm::dot(away, axis) - excess, glm::dot(away, axis) + excess};
        });
        if (may_slide) slide += axis * extent.middle();
        const float half = may_slide ? extent.length() / 2 : std::max(extent.high, -extent.low);
        distance = std::max(distance, half / slopes[side]);
    }
    camera.target += slide;
    camera.position = camera.target + bearing * (distance > 0 ? distance : 6);
}

Camera frame_deep(const FindSpots& look, Camera camera, std::optional<glm::vec3> position,
                  std::optional<glm::vec3> target) {
    const std::vector<Spot> spots = position && target ? std::vector<Spot>() : look();
    const Box box = box_around(spots);
    camera.target = target.value_or((box.min + box.max) / 2.0F);
    if (position) camera.position = *position;
    if (!position) back_away(camera, choose_bearing(box), spots, !target);
    if (camera.target == camera.position) camera.target.z -= 1;
    return camera;
}

}  // namespace

Viewpoint choose_viewpoint(const Effect& effect, glm::uvec2 picture, const FindSpots& look,
                           const ViewWishes& wishes) {
    const Preview& preview = effect.preview();
    const std::optional<glm::vec3> target = wishes.target ? wishes.target : preview.camera_target;
    if (effect.dimensions() == 2)
        return {fit_to_picture(frame_flat(look, preview, target), picture), picture};
    const Camera lens{.field_of_view = wishes.field_of_view.value_or(Camera().field_of_view),
                      .viewport = picture};
    return {frame_deep(look, lens, wishes.camera ? wishes.camera : preview.camera, target),
            picture};
}

glm::uvec2 picture_size(const Preview& preview) {
    return preview.width > 0 ? glm::uvec2(glm::max(glm::vec2(preview.width, preview.height), 1.0F))
                             : glm::uvec2(512);
}

}  // namespace mote
