#include "viewer/window/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

namespace mote::viewer {
namespace {

// In a square from -1 to 1.
void paint_icon(Icon icon, glm::vec2 centre, float reach, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return to_gui(centre + glm::vec2(x, y) * reach); };
    const auto bar = [&](float left, float right) {
        list.AddRectFilled(at(left, -1), at(right, 1), color);
    };
    // Clockwise either way, as smoothing needs.
    const auto arrow = [&](float base, float tip, float half) {
        const float way = tip > base ? half : -half;
        list.AddTriangleFilled(at(base, -way), at(tip, 0), at(base, way), color);
    };
    switch (icon) {
        case Icon::Play: return arrow(-0.7F, 1.1F, 1.1F);
        case Icon::Pause: bar(-0.8F, -0.2F); return bar(0.2F, 0.8F);
        case Icon::Restart: bar(-1, -0.6F); return arrow(1, -0.6F, 1);
        case Icon::Back: bar(0.5F, 0.9F); return arrow(0.1F, -1, 0.8F);
        case Icon::Forward: bar(-0.9F, -0.5F); return arrow(-0.1F, 1, 0.8F);
        case Icon::DragPoint:
            list.AddCircle(at(0, 0), reach * 1.1F, color, 20, reach / 3);
            return list.AddCircleFilled(at(0, 0), reach * 0.4F, color);
    }
}

}  // namespace

Panel::Panel(const char* name, const Area& area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_gui(area.corner));
    ImGui::SetNextWindowSize(to_gui(area.size));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

Panel::~Panel() { ImGui::End(); }

float em() { return ImGui::GetFontSize(); }

glm::vec2 size_of_text(std::string_view text) {
    if (text.empty()) return {0, em()};
    return from_gui(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void put_text(std::string_view text, Color color) {
    if (text.empty()) text = " ";
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void put_wrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    put_text(text, color);
    ImGui::PopTextWrapPos();
}

void put_right(std::string_view text, Color color) {
    ImGui::SameLine();
    const float spare = ImGui::GetContentRegionAvail().x - size_of_text(text).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0F));
    put_text(text, color);
}

void paint_text(glm::vec2 place, std::string_view text, Color color, float width) {
    if (text.empty()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_gui(place), to_gui(place + glm::vec2(width, 2 * em())), true);
    list.AddText(to_gui(glm::floor(place)), packed(color), text.data(), text.data() + text.size());
    list.PopClipRect();
}

void hint(std::string_view text) {
    if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    put_text(text);
    ImGui::EndTooltip();
}

bool section(const char* title, bool starts_open) {
    ImGui::Spacing();
    ImGui::Separator();
    const InFace bold(Face::Bold);
    ImGui::PushStyleColor(ImGuiCol_Header, packed(ink::panel));
    const bool is_open =
        ImGui::CollapsingHeader(title, starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    return is_open;
}

bool begin_row(std::string_view label, const Row& row, std::string_view help) {
    const float width =
        std::max(std::min(row.label_width, ImGui::GetContentRegionAvail().x * 0.44F), 1.0F);
    paint_text(
        from_gui(ImGui::GetCursorScreenPos()) + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
        label, row.color, width);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const bool is_clicked = ImGui::IsItemClicked();
    if (!help.empty() || size_of_text(label).x > width) hint(help.empty() ? label : help);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - row.spare, em()));
    return is_clicked;
}

void flow(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

float chip_width(std::string_view text) {
    return std::max(size_of_text(text).x + 2 * ImGui::GetStyle().FramePadding.x,
                    ImGui::GetFrameHeight());
}

bool chip(const char* id, std::string_view text, bool on, Color lit) {
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const glm::vec2 size(chip_width(text), ImGui::GetFrameHeight());
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Button, packed(on ? with_alpha(lit, 60) : ink::control));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(on ? with_alpha(lit, 90) : ink::hovered));
    const bool is_pressed = ImGui::Button("##chip", to_gui(size));
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    paint_text(corner + (size - size_of_text(text)) / 2.0F, text,
               on ? with_alpha(lit, 255) : ink::text);
    return is_pressed;
}

std::optional<Color> edit_color(Color color, float width) {
    if (ImGui::ColorButton("##value", ImGui::ColorConvertU32ToFloat4(packed(color)),
                           ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip,
                           {width, 0}))
        ImGui::OpenPopup("picker");
    return pick_color("picker", color);
}

std::optional<Color> pick_color(const char* popup, Color color) {
    if (!ImGui::BeginPopup(popup)) return std::nullopt;
    const ImVec4 shown = ImGui::ColorConvertU32ToFloat4(packed(color));
    std::array channels{shown.x, shown.y, shown.z, shown.w};
    ImGui::SetNextItemWidth(15 * em());
    const bool is_changed =
        ImGui::ColorPicker4("##picker", channels.data(),
                            ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoSmallPreview |
                                ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_DisplayHSV);
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    const auto level = [&channels](std::size_t i) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(channels[i], 0.0F, 1.0F) * 255));
    };
    return is_changed ? std::optional(Color{level(0), level(1), level(2), level(3)}) : std::nullopt;
}

int decimals_for(double scale) {
    return std::clamp(static_cast<int>(std::ceil(2 - std::log10(scale))), 0, 9);
}

bool icon_button(Icon icon, std::string_view help, Color color) {
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::GetFrameHeight());
    ImGui::PushID(static_cast<int>(icon));
    const bool is_pressed = ImGui::Button("##icon", to_gui(size));
    ImGui::PopID();
    paint_icon(icon, corner + size / 2.0F, em() / 3, packed(color));
    hint(help);
    return is_pressed;
}

}  // namespace mote::viewer
