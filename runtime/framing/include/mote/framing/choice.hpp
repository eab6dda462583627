// Chooses what to show of an effect, so that the command and the web show the same.
#pragma once

#include <mote/framing/spots.hpp>
#include <mote/framing/viewpoint.hpp>

namespace mote {

// These overrule the effect's own.
struct ViewWishes {
    std::optional<glm::vec3> camera{}, target{};
    std::optional<float> field_of_view{};
};

// It takes time, and is called only if the spots are needed.
using FindSpots = std::function<std::vector<Spot>()>;

// What the wishes and the effect leave open is chosen to hold all the spots but the stragglers.
Viewpoint choose_viewpoint(const Effect& effect, glm::uvec2 picture, const FindSpots& look,
                           const ViewWishes& wishes = {});

// The effect's Width and Height, or a square.
glm::uvec2 picture_size(const Preview& preview);

}  // namespace mote
