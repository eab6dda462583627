// Plays a scene and draws it, frame by frame.
#pragma once

#include "viewer/camera/framing.hpp"
#include "viewer/formats/picture.hpp"

namespace mote::viewer {

// Frame k shows the moment start + k / fps.
struct FrameTimes {
    double start = 0;
    std::uint32_t frame_count = 1;
    double fps = 60;
    // So many of the first frames fade in from what follows the last, which makes a seamless loop.
    std::uint32_t crossfade_frames = 0;

    double time_of(std::uint32_t frame) const { return start + frame / fps; }
};

struct AnimationOptions {
    std::optional<double> start, duration, crossfade;
    bool loop = false;
};

// Fills in what the options leave open, and refuses what is past the limits.
Result<FrameTimes> plan_frames(const Scene& scene, const AnimationOptions& options,
                               glm::uvec2 size);

// It opens OpenGL when it is first played. The scene must outlive it.
Clip animate(const Scene& scene, const PictureOptions& options, const FrameTimes& times);

}  // namespace mote::viewer
