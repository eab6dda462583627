// What was changed in the window, as arguments for a POSIX shell that give the same again.
#pragma once

#include <mote/framing/viewpoint.hpp>

#include "viewer/workbench/time_control.hpp"

namespace mote::viewer {

// --set for each parameter that is not at its default; --seed, --quality and --trigger likewise.
std::string play_arguments(const TimeControl& time_control);

// --size, and --view or --camera, --target and --fov. `origin` is where the effect was dragged to.
std::string view_arguments(const Viewpoint& viewpoint, glm::vec3 origin);

}  // namespace mote::viewer
