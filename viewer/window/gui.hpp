// Dear ImGui on an SFML window. All that differs between ImGui's versions is behind this header.
#pragma once

#include <imgui.h>

#include <glm/vec2.hpp>
#include <mote/sfml/versions.hpp>

namespace mote::viewer {

// There may be one at a time. The window's context must be current while it lives.
class Gui {
public:
    explicit Gui(float scale);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    float scale() const { return scale_; }
    // Of presses and releases, a frame can take in only one.
    static void feed(const sfml::Input& input);
    static void begin_frame(glm::vec2 size, float seconds);
    static void end_frame();

private:
    float scale_;
};

enum class Face : std::uint8_t { Plain, Bold, Code };

// Text has that face for as long as this lasts.
class InFace {
public:
    explicit InFace(Face face);
    ~InFace();
    InFace(const InFace&) = delete;
    InFace& operator=(const InFace&) = delete;
};

// Of a framebuffer's texture, whose rows run upwards.
void add_image(ImDrawList& list, unsigned texture, glm::vec2 low, glm::vec2 high, float rounding);

inline ImVec2 to_gui(glm::vec2 v) { return {v.x, v.y}; }
inline glm::vec2 from_gui(ImVec2 v) { return {v.x, v.y}; }

}  // namespace mote::viewer
