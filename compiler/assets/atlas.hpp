// The JSON that TexturePacker and Aseprite write beside a sheet of frames.
#pragma once

#include <map>

#include "compiler/assets/sheet.hpp"

namespace mote::compiler {

inline constexpr std::size_t most_atlas_frames = 1024;

struct Atlas {
    struct Frame {
        std::string name;
        FramePlace place;
        double seconds = 0;  // 0 if it is not given
    };

    std::string image;  // the sheet's file, if it is named
    std::vector<Frame> frames;
    std::map<std::string, std::vector<std::size_t>> animations;
};

// An error completes the sentence "cannot use the atlas: ".
Result<Atlas> decode_atlas(std::string_view text);

}  // namespace mote::compiler
