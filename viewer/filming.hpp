// Plays a scene in front of a shot, frame by frame.
#pragma once

#include "viewer/formats/picture.hpp"
#include "viewer/shot.hpp"

namespace mote::viewer {

// Frame k shows the moment start + k / fps.
struct Take {
    double start = 0;
    std::uint32_t frame_count = 1;
    double fps = 60;
    // So many of the first frames fade in from what follows the last, which makes a seamless loop.
    std::uint32_t crossfade_frames = 0;

    double time_of(std::uint32_t frame) const { return start + frame / fps; }
};

struct TakeOptions {
    std::optional<double> start, duration, crossfade;
    bool loop = false;
};

// Fills in what the options leave open, and refuses what is past the limits.
Result<Take> plan_take(const Scene& scene, const TakeOptions& options, glm::uvec2 size);

// It finds a display when it is first played. The scene must outlive it.
Clip film(const Scene& scene, const PictureOptions& options, const Take& take);

}  // namespace mote::viewer
