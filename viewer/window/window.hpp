// The window of `mote view`.
#pragma once

#include "system/desktop.hpp"
#include "viewer/camera/framing.hpp"
#include "viewer/playback/loading.hpp"

namespace mote::viewer {

struct WindowOptions {
    PlayOptions play;
    PictureOptions picture;
    std::filesystem::path folder;  // to browse, or empty
};

// Returns when the user closes it. `loaded` is what the play options gave.
Status run_window(const system::Display& display, const WindowOptions& options, Loaded loaded);

}  // namespace mote::viewer
