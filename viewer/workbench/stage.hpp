// The part of the window where the effect is, and what the pointer does there.
#pragma once

#include <map>

#include "viewer/camera/framing.hpp"
#include "viewer/workbench/time_control.hpp"

namespace mote::viewer {

// A point that can be dragged.
struct DragPoint {
    std::string parameter;  // empty for the effect's own place
    glm::vec3 place;        // in the world's frame
};

class Stage {
public:
    enum class Button : std::uint8_t { Primary, ShiftPrimary, Other };

    static constexpr float grip_reach = 11;  // pixels

    Stage(const Scene& scene, const PictureOptions& options, glm::uvec2 size);

    Viewpoint viewpoint;

    // Frames the effect as it is around now.
    void fit(const TimeControl& time_control);

    // Vector parameters that the effect uses as places can be dragged unless the user says
    // otherwise.
    void suggest_grips(std::vector<std::string> parameters) { places_ = std::move(parameters); }
    void choose_grip(const ParameterInfo& parameter, bool on) { chosen_[parameter.name] = on; }
    bool has_grip(const ParameterInfo& parameter) const;
    // The effect's own is the last.
    std::vector<DragPoint> grips(const TimeControl& time_control) const;
    std::optional<DragPoint> grip_at(glm::vec2 pixel, const TimeControl& time_control) const;

    // The primary button drags a point. Away from one it drags a 2D effect, and turns a camera or
    // with Shift drags a 3D effect. Other buttons pan.
    void press(Button button, glm::vec2 pixel, const TimeControl& time_control);
    void drag_to(glm::vec2 pixel, TimeControl& time_control);

private:
    enum class Drag : std::uint8_t { Pan, Orbit, DragPoint };

    PictureOptions options_;
    std::vector<std::string> places_;
    std::map<std::string, bool> chosen_;
    Drag drag_ = Drag::Pan;
    DragPoint held_{};
    glm::vec2 pointer_{0};
};

}  // namespace mote::viewer
