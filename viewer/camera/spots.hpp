// Where an effect shows over a stretch of time, which is what framing goes by.
#pragma once

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

// Something that is drawn, in the world's frame.
struct Spot {
    glm::vec3 centre;
    glm::vec2 reach;  // half its width and height
};

// A sample of the sprites, meshes and strips that can be seen from `start` to `end`, and in the few
// seconds before. Of a travelling effect, only from `start` on.
std::vector<Spot> find_spots(const Scene& scene, double start, double end);

// How long an effect is watched for, to learn what it does.
inline constexpr double watched_seconds = 4;

}  // namespace mote::viewer
