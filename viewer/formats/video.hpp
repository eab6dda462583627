// Video, encoded by the ffmpeg program.
#pragma once

#include <filesystem>

#include "viewer/formats/overwrite.hpp"
#include "viewer/formats/picture.hpp"

namespace mote::viewer {

struct VideoFormat {
    std::string_view extension;
    FileKind kind;
    std::string_view encoder;        // ffmpeg's arguments
    std::string_view opaque_pixels;  // its name for a pixel format
    std::string_view clear_pixels;   // likewise; empty if there can be no alpha
    std::string_view transfer;       // its name for the curve that the colours are tagged with
};

// By the file's extension; null if it is not a video's.
const VideoFormat* find_video_format(const std::filesystem::path& file);

// An odd width or height gains a pixel of background, since the encoders want even ones.
Status write_video(const Clip& clip, const VideoFormat& format, const std::filesystem::path& file,
                   const Overwrite& overwrite = {});

}  // namespace mote::viewer
