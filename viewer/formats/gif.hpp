#pragma once

#include <filesystem>

#include "viewer/formats/overwrite.hpp"
#include "viewer/formats/picture.hpp"

namespace mote::viewer {

// A GIF counts time in hundredths of a second, and players slow down a frame that lasts only one.
inline constexpr double default_gif_fps = 25;
inline constexpr double highest_gif_fps = 50;
inline constexpr double lowest_gif_fps = 0.01;

// It loops forever. The clip is played twice: first to choose one palette for all its frames, so
// that colours do not flicker.
Status write_gif(const Clip& clip, const std::filesystem::path& file,
                 const Overwrite& overwrite = {});

}  // namespace mote::viewer
