// The lines that show what is otherwise unseen: shapes, forces, colliders and bounds.
#pragma once

#include "viewer/rendering/strokes.hpp"
#include "viewer/workbench/emitter_switches.hpp"
#include "viewer/workbench/time_control.hpp"

namespace mote::viewer {

struct OverlayChoice {
    bool shapes = false, forces = false, colliders = false, bounds = false;
};

inline constexpr Color shape_color{96, 204, 255, 220};
inline constexpr Color force_color{232, 124, 255, 220};
inline constexpr Color collider_color{112, 228, 140, 220};
inline constexpr Color bounds_color{240, 214, 96, 170};

class Overlays {
public:
    Overlays() = default;
    explicit Overlays(const Guides& guides);

    // Those of the emitters that are shown, at the present time, place and parameters.
    std::vector<Stroke> draw(OverlayChoice choice, const TimeControl& time_control,
                             const EmitterSwitches& switches, const Viewpoint& viewpoint) const;

private:
    std::vector<Particle> find_corners(const TimeControl& time_control) const;

    std::optional<Effect> effect_;  // a compiled file has no guides
    std::vector<Guide> guides_;
};

}  // namespace mote::viewer
