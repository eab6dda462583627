// The selected emitter's values, as they are written.
#include "viewer/platform/console.hpp"
#include "viewer/window/field_editors.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

std::optional<std::string> field_row(const assist::Field& field) {
    begin_row(printable(field.name));
    if (field.keys.empty()) return edit_literals(field);
    const float left = ImGui::GetCursorPosX(), width = ImGui::CalcItemWidth();
    std::optional<std::string> of_keys =
        std::holds_alternative<double>(field.literals.front().value) ? edit_curve(field)
                                                                     : edit_gradient(field);
    if (field.literals.back().range.end <= field.keys.back().item.end) return of_keys;
    ImGui::SetCursorPosX(left);
    ImGui::SetNextItemWidth(width);
    const std::optional<std::string> of_options = edit_literals(field);
    return of_keys ? of_keys : of_options;
}

void history_buttons(Workbench& workbench, Preferences& preferences) {
    ImGui::BeginDisabled(!workbench.editor().can_undo());
    if (ImGui::Button("Undo")) preferences.announce_failure(workbench.undo());
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(!workbench.editor().can_redo());
    if (ImGui::Button("Redo")) preferences.announce_failure(workbench.redo());
    ImGui::EndDisabled();
    put_right("Changes are saved", ink::quiet);
}

}  // namespace

void source_section(Workbench& workbench, Preferences& preferences) {
    if (!workbench.open_effect()->switches.selected() || !section("Source")) return;
    history_buttons(workbench, preferences);
    // An edit reads them anew.
    const std::vector fields(workbench.editor().fields().begin(),
                             workbench.editor().fields().end());
    if (fields.empty())
        put_wrapped(workbench.is_broken() ? "It can be edited once the errors are mended."
                                          : "No number or colour of it is written in your files.",
                    ink::quiet);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].owner != (i > 0 ? fields[i - 1].owner : "")) {
            const InFace bold(Face::Bold);
            put_text(printable(fields[i].owner));
        }
        ImGui::PushID(static_cast<int>(i));
        std::optional<std::string> text = field_row(fields[i]);
        ImGui::PopID();
        if (text && *text != fields[i].text)
            preferences.announce_failure(workbench.edit(i, *std::move(text)));
    }
}

}  // namespace mote::viewer
