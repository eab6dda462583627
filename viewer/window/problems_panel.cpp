// The compiler's errors and warnings, each with its source line.
#include <fmt/format.h>

#include <algorithm>

#include "system/paths.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

// Where the character with that number, from 0, begins in UTF-8; or the end.
std::size_t byte_of(std::string_view text, std::size_t character) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if ((static_cast<unsigned char>(text[i]) & 0xC0) != 0x80 && character-- == 0) return i;
    }
    return text.size();
}

std::string place_of(const Location& location) {
    const std::string name = printable(to_text(to_path(location.file).filename()));
    return location.line == 0 ? name
                              : fmt::format("{}:{}:{}", name, location.line, location.column);
}

// A line that is too long is slid to the left until the mark is in sight.
void put_source_line(const Diagnostic& diagnostic, Color color) {
    const InFace code(Face::Code);
    const std::string whole = printable(diagnostic.source_line);
    const Location& location = diagnostic.location;
    const std::size_t column =
        location.column - std::min(location.column, diagnostic.source_line_column);
    const std::size_t indent = std::min({whole.find_first_not_of(' '), column, whole.size()});
    const std::string_view line = std::string_view(whole).substr(indent);
    const auto width_to = [&](std::size_t character) {
        return size_of_text(line.substr(0, byte_of(line, character - indent))).x;
    };
    const float left = width_to(column);
    const float right = std::max(width_to(column + location.length), left + em() / 2);

    const float padding = em() / 3;
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, em()), em() + 2 * padding);
    const float slide = std::clamp(right + 6 * em() - size.x, 0.0F, left);
    const glm::vec2 start = corner + glm::vec2(padding - slide, padding);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_gui(corner), to_gui(corner + size), true);
    list.AddRectFilled(to_gui(corner), to_gui(corner + size), packed(ink::well), 3);
    list.AddRectFilled({start.x + left, start.y}, {start.x + right, start.y + em()},
                       packed(with_alpha(color, 70)));
    list.AddRectFilled({start.x + left, start.y + em()}, {start.x + right, start.y + em() + 2},
                       packed(color));
    paint_text(start, line, ink::text);
    list.PopClipRect();
    ImGui::Dummy(to_gui(size));
}

void paint_red_frame(const Area& stage) {
    constexpr float thickness = 4;
    for (const glm::vec2 bar :
         {glm::vec2(stage.size.x, thickness), glm::vec2(thickness, stage.size.y)}) {
        for (const glm::vec2 corner : {stage.corner, stage.corner + stage.size - bar})
            ImGui::GetBackgroundDrawList()->AddRectFilled(to_gui(corner), to_gui(corner + bar),
                                                          packed(ink::broken));
    }
}

void put_diagnostic(const Diagnostic& diagnostic) {
    const Color color = diagnostic.severity == Severity::Error     ? ink::error
                        : diagnostic.severity == Severity::Warning ? ink::warning
                                                                   : ink::quiet;
    {
        const InFace bold(Face::Bold);
        put_wrapped(place_of(diagnostic.location), color);
    }
    const std::string message = printable(diagnostic.message);
    flow(size_of_text(message).x);
    put_wrapped(message);
    if (!diagnostic.source_line.empty()) put_source_line(diagnostic, color);
    if (!diagnostic.fix.empty()) put_wrapped(printable(diagnostic.fix), ink::advice);
    for (const Location& location : diagnostic.included_from)
        put_wrapped("included from " + place_of(location), ink::quiet);
}

}  // namespace

void problems_panel(const Area& stage, const Workbench& workbench) {
    const std::span<const Diagnostic> diagnostics = workbench.diagnostics();
    if (workbench.is_broken()) paint_red_frame(stage);
    const glm::vec2 room(stage.size.x - 2 * em(), stage.size.y * 0.45F);
    if (diagnostics.empty() || room.x < 7 * em() || room.y < 3 * em()) return;

    ImGui::SetNextWindowPos({stage.corner.x + em(), stage.corner.y + stage.size.y - em()}, 0,
                            {0, 1});
    ImGui::SetNextWindowSizeConstraints({room.x, 0}, to_gui(room));
    ImGui::SetNextWindowBgAlpha(0.94F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em() / 3);
    ImGui::Begin("problems", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleVar();
    // Warnings can be folded away, since an author may mean to live with them.
    const std::string heading = fmt::format("{} remark{}###remarks", diagnostics.size(),
                                            diagnostics.size() == 1 ? "" : "s");
    if (workbench.is_broken() ||
        ImGui::TreeNodeEx(heading.c_str(),
                          ImGuiTreeNodeFlags_DefaultOpen | ImGuiTreeNodeFlags_NoTreePushOnOpen)) {
        for (const Diagnostic& diagnostic : diagnostics) {
            if (&diagnostic != diagnostics.data()) ImGui::Separator();
            put_diagnostic(diagnostic);
        }
    }
    ImGui::End();
}

}  // namespace mote::viewer
