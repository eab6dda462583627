#include "viewer/workbench/layout.hpp"

#include <glm/common.hpp>

namespace mote::viewer {
namespace {

constexpr float inspector_width = 312;
constexpr float browser_width = 200;
constexpr float timeline_height = 100;  // with room for two lanes
constexpr float lane_height = 14, most_further_lanes = 10;
constexpr glm::vec2 least_stage{280, 200};

}  // namespace

Layout lay_out(glm::uvec2 window, Panels panels, bool has_browser, std::size_t emitters) {
    Layout layout;
    const glm::vec2 whole = glm::max(window, 1U);
    layout.scale = glm::clamp(glm::floor(glm::min(whole.x / 600, whole.y / 450)) / 2, 1.0F, 3.0F);
    Area& stage = layout.stage = {{0, 0}, whole};
    if (panels == Panels::None) return layout;

    const auto leaves_room = [&](glm::vec2 taken) {
        const glm::vec2 needed = (least_stage + taken) * layout.scale;
        return stage.size.x >= needed.x && stage.size.y >= needed.y;
    };
    const float inspector = glm::min(inspector_width * layout.scale, whole.x);
    const bool inspector_fits = leaves_room({inspector_width, 0});
    if (inspector_fits || panels == Panels::All)
        layout.inspector = {{whole.x - inspector, 0}, {inspector, whole.y}};
    if (inspector_fits) stage.size.x -= inspector;

    if (has_browser && inspector_fits && leaves_room({browser_width, 0})) {
        layout.browser = {{0, 0}, {browser_width * layout.scale, whole.y}};
        stage.corner.x = layout.browser.size.x;
        stage.size.x -= layout.browser.size.x;
    }
    if (leaves_room({0, timeline_height}) && (inspector_fits || panels != Panels::All)) {
        stage.size.y -= timeline_height * layout.scale;
        const float lanes = glm::clamp(static_cast<float>(emitters) - 2, 0.0F, most_further_lanes);
        stage.size.y -= glm::floor(glm::min(lanes * lane_height * layout.scale, stage.size.y / 4));
        layout.timeline = {{stage.corner.x, stage.size.y}, {stage.size.x, whole.y - stage.size.y}};
    }
    return layout;
}

Panels toggled(Panels panels, glm::uvec2 window, bool has_browser) {
    if (panels == Panels::None) return Panels::Fitting;
    return lay_out(window, panels, has_browser).inspector.is_empty() ? Panels::All : Panels::None;
}

glm::uvec2 window_around(glm::uvec2 stage, bool has_browser, glm::uvec2 screen) {
    const glm::vec2 panels(inspector_width + (has_browser ? browser_width : 0), timeline_height);
    const glm::vec2 wanted = glm::max(glm::vec2(stage), {720, 620}) + panels;
    return glm::max(glm::min(wanted, glm::vec2(screen) * 0.92F), 64.0F);
}

}  // namespace mote::viewer
