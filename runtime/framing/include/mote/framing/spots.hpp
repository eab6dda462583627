// Where an effect shows over a stretch of time, which is what framing goes by.
#pragma once

#include <functional>
#include <mote/world.hpp>

namespace mote {

// Something that is drawn, in the world's frame.
struct Spot {
    glm::vec3 centre;
    glm::vec2 reach;  // half its width and height
};

// An instance that has just been spawned, alone in its world.
struct Watched {
    const World& world;
    Handle instance;
    int dimensions = 2;
    std::function<void(double seconds)> play_to;  // each moment is later than the last
    bool travels = false;
};

// A sample of the sprites, meshes and strips that can be seen from `start` to `end`, and in the few
// seconds before. Of a travelling effect, only from `start` on.
std::vector<Spot> find_spots(const Watched& watched, double start, double end);

// How long an effect is watched for, to learn what it does.
inline constexpr double watched_seconds = 4;

}  // namespace mote
