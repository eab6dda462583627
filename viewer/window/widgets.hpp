// The small parts that the panels share. Text is never taken as a format or as an ImGui label, so
// it may come from any file.
#pragma once

#include <optional>
#include <string_view>

#include "viewer/window/gui.hpp"
#include "viewer/window/theme.hpp"
#include "viewer/workbench/layout.hpp"

namespace mote::viewer {

// An ImGui window that fills an area, for as long as this lasts.
class Panel {
public:
    Panel(const char* name, const Area& area, ImGuiWindowFlags flags = 0);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

// The height of a line of text, by which all else is measured.
float em();
glm::vec2 size_of_text(std::string_view text);

void put_text(std::string_view text, Color color = ink::text);
void put_wrapped(std::string_view text, Color color = ink::text);
// On the present line, against the right edge.
void put_right(std::string_view text, Color color = ink::text);
// Takes no room in the layout, and is cut off at that width.
void paint_text(glm::vec2 place, std::string_view text, Color color, float width = 1e6F);
// For the last item.
void hint(std::string_view text);

// A heading that folds what follows it away. Returns whether it is open.
bool section(const char* title, bool starts_open = true);

struct Row {
    float label_width = 6 * em();
    Color color = ink::quiet;
    float spare = 0;  // left free at the end of the line
};

// Puts the label, and makes the next item fill the line. Returns whether the label was clicked.
bool begin_row(std::string_view label, const Row& row = {}, std::string_view help = {});
// Stays on the line if an item of that width fits there.
void flow(float width);

// A button that is lit while `on`. Returns whether it was pressed.
bool chip(const char* id, std::string_view text, bool on, Color lit = ink::accent);
float chip_width(std::string_view text);

// A button that opens the picker. Both give the colour if it has just been changed.
std::optional<Color> edit_color(Color color, float width);
std::optional<Color> pick_color(const char* popup, Color color);
// For steps of a hundredth of the scale, or finer.
int decimals_for(double scale);

enum class Icon : std::uint8_t { Play, Pause, Restart, Back, Forward, DragPoint };
bool icon_button(Icon icon, std::string_view help, Color color = ink::text);

}  // namespace mote::viewer
