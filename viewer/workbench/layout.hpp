// How the window's room is shared out, in pixels.
#pragma once

#include <cstddef>
#include <glm/vec2.hpp>

namespace mote::viewer {

struct Area {
    glm::vec2 corner{0}, size{0};

    bool is_empty() const { return size.x <= 0 || size.y <= 0; }
};

enum class Panels : std::uint8_t {
    Fitting,  // those that leave room for the stage
    All,      // over the stage, if need be
    None,
};

struct Layout {
    Area stage, timeline, inspector, browser;
    float scale = 1;  // of text and controls, which grow in a very large window
};

// The timeline grows with the emitters, as far as the stage can spare.
Layout lay_out(glm::uvec2 window, Panels panels, bool has_browser, std::size_t emitters = 1);

// What Tab switches to: from any panel that is missing to all, or else to none and back.
Panels toggled(Panels panels, glm::uvec2 window, bool has_browser);

// For a stage of at least that size and the panels, as far as the screen allows.
glm::uvec2 window_around(glm::uvec2 stage, bool has_browser, glm::uvec2 screen);

}  // namespace mote::viewer
