#include <cmath>

#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

void paint_grip(const DragPoint& grip, glm::vec2 place, bool is_hot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Color color = is_hot ? ink::text : grip.parameter.empty() ? ink::quiet : ink::accent;
    const float radius = em() * 0.45F;
    const ImU32 shadow = packed({0, 0, 0, 150});
    if (grip.parameter.empty()) {
        for (const glm::vec2 arm : {glm::vec2(radius, 0), glm::vec2(0, radius)}) {
            list.AddLine(to_gui(place - arm), to_gui(place + arm), shadow, 3);
            list.AddLine(to_gui(place - arm), to_gui(place + arm), packed(color));
        }
        return;
    }
    list.AddCircle(to_gui(place), radius, shadow, 24, 4);
    list.AddCircle(to_gui(place), radius, packed(color), 24, 2);
    list.AddCircleFilled(to_gui(place), radius / 3, packed(color));
    const glm::vec2 beside = place + glm::vec2(radius + 7, -em() / 2);
    const glm::vec2 padding(3, 1);
    list.AddRectFilled(to_gui(beside - padding),
                       to_gui(beside + size_of_text(grip.parameter) + padding),
                       packed({0, 0, 0, 170}), 3);
    paint_text(beside, printable(grip.parameter), color);
}

void paint_notice(const Area& area, std::string_view notice) {
    const glm::vec2 padding(em() * 0.7F, em() * 0.4F);
    const glm::vec2 size(std::min(size_of_text(notice).x, area.size.x - 4 * padding.x), em());
    const glm::vec2 corner = area.corner + glm::vec2((area.size.x - size.x) / 2, em());
    ImGui::GetWindowDrawList()->AddRectFilled(to_gui(corner - padding),
                                              to_gui(corner + size + padding),
                                              packed(with_alpha(ink::control, 235)), padding.y);
    paint_text(corner, notice, ink::text, size.x);
}

}  // namespace

void stage_panel(const Area& area, OpenEffect& open_effect, const Preferences& preferences) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    const Panel panel("stage", area,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                          ImGuiWindowFlags_NoScrollWithMouse |
                          ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("scene", to_gui(area.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 pointer = from_gui(io.MousePos) - area.corner;
    const bool is_hovered = ImGui::IsItemHovered();
    Stage& stage = open_effect.stage;
    TimeControl& time_control = open_effect.time_control;
    if (ImGui::IsItemActivated()) {
        const Stage::Button button = !ImGui::IsMouseDown(ImGuiMouseButton_Left)
                                         ? Stage::Button::Other
                                     : io.KeyShift ? Stage::Button::ShiftPrimary
                                                   : Stage::Button::Primary;
        stage.press(button, pointer, time_control);
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) stage.drag_to(pointer, time_control);
    if (is_hovered && io.MouseWheel != 0)
        stage.viewpoint.zoom(std::pow(1.2F, io.MouseWheel), pointer);

    const std::optional<DragPoint> hot =
        is_hovered ? stage.grip_at(pointer, time_control) : std::nullopt;
    for (const DragPoint& grip : stage.grips(time_control)) {
        const bool is_shown =
            is_hovered || (!grip.parameter.empty() && preferences.panels != Panels::None);
        const std::optional<glm::vec2> seen = stage.viewpoint.to_pixel(grip.place);
        if (is_shown && seen)
            paint_grip(grip, area.corner + *seen, hot && hot->parameter == grip.parameter);
    }
    if (!preferences.notice.empty()) paint_notice(area, printable(preferences.notice));
}

}  // namespace mote::viewer
