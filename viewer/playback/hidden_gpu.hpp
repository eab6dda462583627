// The graphics card, for a command that draws nothing.
#pragma once

#include "viewer/platform/offscreen.hpp"
#include "viewer/playback/playback.hpp"

namespace mote::viewer {

class HiddenGpu {
public:
    // Only if the options ask for it.
    Status open(const PlayOptions& options);
    std::shared_ptr<Simulator> simulator() { return context_ ? renderer_.simulator() : nullptr; }

private:
    std::optional<Offscreen> context_;  // outlives the renderer
    gl::Renderer renderer_{Offscreen::find_function};
};

// Fails if --simulation gpu was given, and the playback has had to go on without.
Status check_gpu(const Playback& playback);

}  // namespace mote::viewer
