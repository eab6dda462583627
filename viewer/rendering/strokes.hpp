#pragma once

#include <mote/framing/viewpoint.hpp>
#include <mote/value.hpp>
#include <span>
#include <vector>

namespace mote::viewer {

// A thin line, in the world's frame. The colour runs from one end's to the other's.
struct Stroke {
    glm::vec3 from, to;
    Color from_color, to_color;
};

}  // namespace mote::viewer
