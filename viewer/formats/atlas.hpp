// Where a sheet's frames are: TexturePacker's "JSON hash" layout, with Aseprite's tags and slices.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

namespace mote::viewer {

struct Atlas {
    struct Frame {
        glm::uvec2 corner;
        std::optional<glm::vec2> origin;  // of the effect, in pixels from the corner
    };

    std::filesystem::path image;
    glm::uvec2 frame_size;
    glm::uvec2 grid;  // columns and rows
    double fps;
    bool keys_are_numbers;
    std::vector<Frame> frames{};
};

std::string to_json_text(const Atlas& atlas);

}  // namespace mote::viewer
