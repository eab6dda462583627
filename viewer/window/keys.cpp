#include "viewer/window/keys.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/window/widgets.hpp"
#include "viewer/workbench/command_line.hpp"

namespace mote::viewer {
namespace {

struct Stroked {
    OpenEffect* open_effect;
    Preferences& preferences;
    int way;  // -1 for a binding's first key, and 1 for its second
    bool shift;
};

enum class Trait : std::uint8_t { Anytime, NeedsEffect, Repeats, NeedsControl };

struct Binding {
    std::string_view name, help;
    std::vector<sf::Keyboard::Key> keys{};
    Trait trait = Trait::Anytime;
    void (*act)(const Stroked&) = nullptr;
    std::array<Request, 2> requests{};
};

const std::vector<Binding>& bindings() {
    using enum sf::Keyboard::Key;
    static const std::vector<Binding> all{
        {"Space",
         "Play or pause",
         {Space},
         Trait::NeedsEffect,
         [](const Stroked& s) { s.open_effect->time_control.paused ^= true; }},
        {"Left, Right",
         "Step a frame; with Shift, a second",
         {Left, Right},
         Trait::Repeats,
         [](const Stroked& s) {
             TimeControl& time_control = s.open_effect->time_control;
             const double frames =
                 s.shift ? std::ceil(time_control.scene().options.frame_rate()) : 1;
             time_control.step(s.way * static_cast<int>(frames));
         }},
        {"Down, Up",
         "Slower, faster",
         {Down, Up},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             double& speed = s.open_effect->time_control.speed;
             speed = std::clamp(std::ldexp(speed, s.way), 0.0625, 4.0);
         }},
        {"R",
         "Restart",
         {R},
         Trait::NeedsEffect,
         [](const Stroked& s) { s.open_effect->time_control.restart(); }},
        {"N",
         "The next seed",
         {N},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             TimeControl& time_control = s.open_effect->time_control;
             time_control.set_seed(time_control.scene().options.seed + 1);
         }},
        {"T",
         "Fire the first trigger",
         {T},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             const Effect effect = s.open_effect->time_control.scene().effect;
             if (!effect.triggers().empty())
                 s.open_effect->time_control.trigger(effect.triggers()[0]);
         }},
        {"C",
         "Copy the changes as arguments",
         {C},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             copy_arguments(play_arguments(s.open_effect->time_control), s.preferences);
         }},
        {"V",
         "Copy the view as arguments",
         {V},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             copy_arguments(view_arguments(s.open_effect->stage.viewpoint,
                                           s.open_effect->time_control.scene().origin),
                            s.preferences);
         }},
        {"F",
         "Fit the view to the effect",
         {F},
         Trait::NeedsEffect,
         [](const Stroked& s) { s.open_effect->stage.fit(s.open_effect->time_control); }},
        {"Home",
         "Put the effect back at the origin",
         {Home},
         Trait::NeedsEffect,
         [](const Stroked& s) { s.open_effect->time_control.move_to(glm::vec3(0)); }},
        {"O",
         "All overlays, or none",
         {O},
         Trait::Anytime,
         [](const Stroked& s) {
             OverlayChoice& now = s.preferences.overlays;
             const bool on = !(now.shapes || now.forces || now.colliders || now.bounds);
             now = {on, on, on, on};
         }},
        {"G",
         "The grid",
         {G},
         Trait::NeedsEffect,
         [](const Stroked& s) {
             s.preferences.grid = !s.preferences.shows_grid(s.open_effect->stage.viewpoint);
         }},
        {"B",
         "The next background",
         {B},
         Trait::Anytime,
         [](const Stroked& s) { s.preferences.backdrop.cycle(); }},
        {"Tab", "Show or hide the panels", {Tab}, Trait::Anytime, nullptr, {Request::TogglePanels}},
        {"PgUp, PgDn",
         "Another effect of the folder",
         {PageUp, PageDown},
         Trait::Anytime,
         nullptr,
         {Request::PreviousFile, Request::NextFile}},
        {"Ctrl + Z, Y",
         "Undo or redo a change to the source",
         {Z, Y},
         Trait::NeedsControl,
         nullptr,
         {Request::Undo, Request::Redo}},
        {"H, F1",
         "This list",
         {H, F1},
         Trait::Anytime,
         [](const Stroked& s) { s.preferences.shows_keys ^= true; }},
        {"Q, Esc", "Quit", {Q, Escape}, Trait::Anytime, nullptr, {Request::Quit, Request::Quit}},
        {"Drag", "Move a handle or the effect; in 3D, orbit"},
        {"Shift + drag", "Move a 3D effect"},
        {"Right drag", "Pan"},
        {"Wheel", "Zoom"},
        {"Ctrl + click", "Type a slider's value"},
    };
    return all;
}

}  // namespace

Request press_key(const sfml::Input& press, bool is_repeat, OpenEffect* open_effect,
                  Preferences& preferences) {
    if (press.alt || press.system) return Request::None;
    if (press.key == sf::Keyboard::Key::Escape && preferences.shows_keys) {
        preferences.shows_keys = false;
        return Request::None;
    }
    for (const Binding& binding : bindings()) {
        const auto found = std::ranges::find(binding.keys, press.key);
        if (found == binding.keys.end() || (is_repeat && binding.trait != Trait::Repeats) ||
            (binding.trait == Trait::NeedsControl && !press.control) ||
            (open_effect == nullptr && binding.trait != Trait::Anytime))
            continue;
        const bool is_first = found == binding.keys.begin();
        if (binding.act != nullptr)
            binding.act({open_effect, preferences, is_first ? -1 : 1, press.shift});
        const Request request = binding.requests[is_first ? 0 : 1];
        return request == Request::Undo && press.shift ? Request::Redo : request;
    }
    return Request::None;
}

void keys_panel(const Area& stage, Preferences& preferences) {
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const glm::vec2 wanted(27 * em(), static_cast<float>(bindings().size() + 1) * line);
    const glm::vec2 size(std::min(wanted.x, stage.size.x), std::min(wanted.y, stage.size.y));
    const glm::vec2 spare = stage.size - size;
    ImGui::SetNextWindowFocus();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em() / 3);
    const Panel panel("keys", {stage.corner + glm::vec2(glm::ivec2(spare / 2.0F)), size});
    ImGui::PopStyleVar();
    for (const Binding& binding : bindings()) {
        put_text(binding.name, ink::accent);
        if (size.x > 16 * em()) ImGui::SameLine(7.5F * em());
        put_wrapped(binding.help);
    }
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::IsWindowHovered())
        preferences.shows_keys = false;
}

}  // namespace mote::viewer
