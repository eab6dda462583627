// The window's keys: one table, which both acts on them and lists them.
#pragma once

#include <mote/sfml/versions.hpp>

#include "viewer/window/panels.hpp"

namespace mote::viewer {

// What a key asks of the window itself.
enum class Request : std::uint8_t { None, TogglePanels, PreviousFile, NextFile, Undo, Redo, Quit };

// `open_effect` may be null. `is_repeat` is for a key that is held down.
Request press_key(const sfml::Input& press, bool is_repeat, OpenEffect* open_effect,
                  Preferences& preferences);

}  // namespace mote::viewer
