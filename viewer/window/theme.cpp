#include "viewer/window/theme.hpp"

#include <initializer_list>

namespace mote::viewer {

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 12;
    style.ScaleAllSizes(scale);

    const auto paint = [&style](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    paint(ink::text, {ImGuiCol_Text});
    paint(ink::quiet, {ImGuiCol_TextDisabled});
    paint(ink::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(ink::well, {ImGuiCol_PopupBg});
    paint(ink::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator,
                         ImGuiCol_Border});
    paint(ink::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                         ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
    paint(ink::grab, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_ButtonActive,
                      ImGuiCol_TextSelectedBg});
    paint(ink::accent, {ImGuiCol_CheckMark});
}

}  // namespace mote::viewer
