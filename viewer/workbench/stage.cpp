#include "viewer/workbench/stage.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace mote::viewer {
namespace {

constexpr float degrees_a_pixel = 0.35F;

// Even a region that the user gave keeps its proportions, since a window may have any.
Viewpoint frame_stage(const Scene& scene, const PictureOptions& options, glm::uvec2 size,
                      double time) {
    const Viewpoint framed = frame_effect(scene, options, size, time, time);
    return framed.region() ? Viewpoint(fit_to_picture(*framed.region(), size), size) : framed;
}

// With no more decimals than a pixel is worth, so that it reads well in source.
glm::vec3 rounded(glm::vec3 point, float units_per_pixel) {
    const double scale = std::pow(10.0, std::ceil(-std::log10(double{units_per_pixel}) - 1e-3));
    return glm::round(glm::dvec3(point) * scale) / scale + 0.0;
}

}  // namespace

Stage::Stage(const Scene& scene, const PictureOptions& options, glm::uvec2 size)
    : viewpoint(frame_stage(scene, options, size, 0)), options_(options) {}

void Stage::fit(const TimeControl& time_control) {
    // Later than this, an effect looks as it did, and takes long to get to.
    constexpr double latest = 20;
    Scene scene = time_control.scene();
    const double time = std::min(time_control.time(), latest);
    const glm::vec3 shift =
        time_control.place() - scene.options.velocity * static_cast<float>(time);
    scene.origin = glm::vec3(0);
    const glm::uvec2 size = viewpoint.picture();
    const Viewpoint framed = frame_stage(scene, options_, size, time);
    if (const Region* region = framed.region()) {
        viewpoint = {Region{region->corner + glm::vec2(shift), region->size}, size};
        return;
    }
    Camera camera = *framed.camera();
    camera.position += shift;
    camera.target += shift;
    viewpoint = {camera, size};
}

bool Stage::has_grip(const ParameterInfo& parameter) const {
    if (parameter.default_value.type() != ValueType::Vector) return false;
    if (const auto choice = chosen_.find(parameter.name); choice != chosen_.end())
        return choice->second;
    return parameter.is_world_point || std::ranges::count(places_, parameter.name) > 0;
}

std::vector<DragPoint> Stage::grips(const TimeControl& time_control) const {
    std::vector<DragPoint> all;
    for (const ParameterInfo& parameter : time_control.scene().effect.parameters()) {
        if (!has_grip(parameter)) continue;
        const glm::vec3 value = *time_control.value_of(parameter).as<glm::vec3>();
        all.push_back(
            {parameter.name, parameter.is_world_point ? value : time_control.place() + value});
    }
    all.push_back({"", time_control.place()});
    return all;
}

std::optional<DragPoint> Stage::grip_at(glm::vec2 pixel, const TimeControl& time_control) const {
    for (const DragPoint& grip : grips(time_control)) {
        const std::optional<glm::vec2> seen = viewpoint.to_pixel(grip.place);
        if (seen && glm::distance(*seen, pixel) <= grip_reach) return grip;
    }
    return std::nullopt;
}

void Stage::press(Button button, glm::vec2 pixel, const TimeControl& time_control) {
    const std::optional<DragPoint> grip = grip_at(pixel, time_control);
    const bool turns = !grip && viewpoint.camera() != nullptr && button == Button::Primary;
    drag_ = button == Button::Other ? Drag::Pan : turns ? Drag::Orbit : Drag::DragPoint;
    held_ = grip.value_or(DragPoint{"", time_control.place()});
    pointer_ = pixel;
}

void Stage::drag_to(glm::vec2 pixel, TimeControl& time_control) {
    const glm::vec2 last = std::exchange(pointer_, pixel);
    if (pixel == last) return;
    if (drag_ == Drag::Pan) return viewpoint.pan(pixel - last);
    if (drag_ == Drag::Orbit)
        return viewpoint.orbit(glm::vec2(last.x - pixel.x, pixel.y - last.y) * degrees_a_pixel);

    held_.place += viewpoint.to_world(pixel, held_.place) - viewpoint.to_world(last, held_.place);
    if (held_.parameter.empty()) return time_control.move_to(held_.place);
    const Effect effect = time_control.scene().effect;
    for (const ParameterInfo& parameter : effect.parameters()) {
        if (parameter.name != held_.parameter) continue;
        const glm::vec3 value =
            parameter.is_world_point ? held_.place : held_.place - time_control.place();
        time_control.set(parameter, rounded(value, viewpoint.units_per_pixel()));
    }
}

}  // namespace mote::viewer
