#include "viewer/workbench/overlays.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace mote::viewer {
namespace {

// Draws in the world, at sizes that are given in pixels.
class StrokeWriter {
public:
    StrokeWriter(const Viewpoint& viewpoint, Color color, std::vector<Stroke>& strokes)
        : viewpoint_(viewpoint), color_(color), strokes_(strokes) {}

    void line(glm::vec3 from, glm::vec3 to) { strokes_.push_back({from, to, color_, color_}); }

    void diamond(glm::vec3 place) {
        const std::optional<glm::vec2> seen = viewpoint_.to_pixel(place);
        for (glm::vec2 arm :
             {glm::vec2(6, 0), glm::vec2(0, 6), glm::vec2(-6, 0), glm::vec2(0, -6)}) {
            if (seen) on_screen(*seen + arm, *seen + glm::vec2(-arm.y, arm.x), place);
        }
    }

    void arrow(glm::vec3 from, glm::vec3 way) {
        const glm::vec3 tip = from + way * pixels(48);
        const auto seen = viewpoint_.to_pixels(from, tip);
        if (!seen || seen->front() == seen->back()) return;
        line(from, tip);
        const glm::vec2 back = glm::normalize(seen->front() - seen->back()) * 8.0F;
        for (const float side : {-0.5F, 0.5F})
            on_screen(seen->back(), seen->back() + back + glm::vec2(-back.y, back.x) * side, tip);
    }

    void plane(glm::vec3 place, glm::vec3 normal) {
        viewpoint_.camera() ? patch(place, normal) : hatched_edge(place, normal);
        arrow(place, normal);
    }

    void box(const Box& box) {
        for (int corner = 0; corner < 8; ++corner) {
            const auto at = [&box](int bits) {
                return glm::vec3((bits & 1 ? box.max : box.min).x, (bits & 2 ? box.max : box.min).y,
                                 (bits & 4 ? box.max : box.min).z);
            };
            if (corner >= 4 && viewpoint_.region()) return;
            for (const int axis : {1, 2, 4}) {
                if ((corner & axis) == 0) line(at(corner), at(corner | axis));
            }
        }
    }

private:
    float pixels(float count) const { return count * viewpoint_.units_per_pixel(); }

    void on_screen(glm::vec2 from, glm::vec2 to, glm::vec3 beside) {
        line(viewpoint_.to_world(from, beside), viewpoint_.to_world(to, beside));
    }

    // Right across the picture, with the hatching on the solid side.
    void hatched_edge(glm::vec3 place, glm::vec3 normal) {
        const glm::vec3 along(-normal.y, normal.x, 0);
        const glm::vec3 middle =
            place + along * glm::dot(glm::vec3(viewpoint_.region()->centre(), 0) - place, along);
        const int marks = static_cast<int>(glm::length(viewpoint_.picture()) / 28) + 1;
        const glm::vec3 step = along * pixels(14);
        const auto mark = [&](int i) { return middle + step * static_cast<float>(i); };
        line(mark(-marks), mark(marks));
        for (int i = -marks; i < marks; ++i) line(mark(i), mark(i) - (normal + along) * pixels(6));
    }

    void patch(glm::vec3 place, glm::vec3 normal) {
        const glm::vec3 other = std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
        const glm::vec3 across =
            glm::normalize(glm::cross(normal, other)) * pixels(viewpoint_.picture().y / 4);
        const glm::vec3 along = glm::cross(normal, across);
        for (const float share : {-1.0F, 0.0F, 1.0F}) {
            line(place + across * share - along, place + across * share + along);
            line(place + along * share - across, place + along * share + across);
        }
    }

    const Viewpoint& viewpoint_;
    Color color_;
    std::vector<Stroke>& strokes_;
};

void draw_guide(Guide::Form form, std::span<const Particle> corners, StrokeWriter writer) {
    if (form == Guide::Form::Point && !corners.empty()) writer.diamond(corners[0].position);
    for (std::size_t i = 1; i < corners.size(); i += 2) {
        const glm::vec3 from = corners[i - 1].position;
        const glm::vec3 to = corners[i].position;
        if (from == to) continue;
        const glm::vec3 way = glm::normalize(glm::dvec3(to) - glm::dvec3(from));
        if (form == Guide::Form::Lines) writer.line(from, to);
        if (form == Guide::Form::Arrow) writer.arrow(from, way);
        if (form == Guide::Form::Plane) writer.plane(from, way);
    }
}

}  // namespace

Overlays::Overlays(const Guides& guides) : guides_(guides.list) {
    if (Result<Effect> effect = Effect::from_bytes(guides.bytes)) effect_ = *std::move(effect);
}

std::vector<Stroke> Overlays::draw(OverlayChoice choice, const TimeControl& time_control,
                                   const EmitterSwitches& switches,
                                   const Viewpoint& viewpoint) const {
    std::vector<Stroke> strokes;
    if (const std::optional<Box> bounds =
            choice.bounds ? time_control.shown().bounds() : std::nullopt)
        StrokeWriter(viewpoint, bounds_color, strokes).box(*bounds);

    // In the order of Guide::Topic.
    const std::array is_chosen{choice.shapes, choice.forces, choice.colliders};
    constexpr std::array colors{shape_color, force_color, collider_color};
    if (!effect_ || std::ranges::count(is_chosen, true) == 0) return strokes;
    const std::vector<Particle> corners = find_corners(time_control);
    for (std::uint32_t i = 0; i < guides_.size(); ++i) {
        const Guide& guide = guides_[i];
        const auto topic = static_cast<std::size_t>(guide.topic);
        const auto is_shown = [&switches](std::size_t emitter) { return switches.shows(emitter); };
        if (!is_chosen[topic] || std::ranges::none_of(guide.emitters, is_shown)) continue;
        draw_guide(guide.form,
                   {std::ranges::lower_bound(corners, i, {}, &Particle::emitter),
                    std::ranges::upper_bound(corners, i, {}, &Particle::emitter)},
                   StrokeWriter(viewpoint, colors[topic], strokes));
    }
    return strokes;
}

// Guides keep no state, so any moment of theirs is one update away.
std::vector<Particle> Overlays::find_corners(const TimeControl& time_control) const {
    const Scene& scene = time_control.scene();
    World world({.max_catch_up = HUGE_VAL});
    const Handle handle = world.spawn(*effect_, {.position = time_control.place(),
                                                 .seed = scene.options.seed,
                                                 .parameters = scene.parameters});
    world.update(time_control.time());
    return world.particles(handle);
}

}  // namespace mote::viewer
