// The most that one command writes. They are far above real use, and catch a slip of the finger
// before it fills a disk.
#pragma once

#include <cstdint>

namespace mote::viewer {

inline constexpr std::uint32_t longest_side = 8192;  // of a picture or a sheet, in pixels
inline constexpr std::uint32_t most_frames = 100'000;
inline constexpr std::uint32_t highest_frame_number = 999'999;
inline constexpr double most_pixels = 1e11;  // of all of an animation's frames
inline constexpr double latest_time = 1e9;   // seconds
inline constexpr std::uint64_t default_most_bytes = 100'000'000'000;  // of an export's files
inline constexpr std::uint32_t most_threads = 256;

}  // namespace mote::viewer
