// What the writers of pictures and animations are given.
#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <mote/result.hpp>
#include <mote/value.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace mote::viewer {

struct Picture {
    glm::uvec2 size;
    std::vector<Color> pixels;  // rows from the top, with straight alpha
    // The pixel at which the effect stands. Nothing if that is behind the camera.
    std::optional<glm::vec2> origin{};
};

// An animation that is drawn as it is read, so that only a frame of it is ever in memory.
struct Clip {
    using Reader = std::function<Status(std::uint32_t frame, const Picture&)>;

    glm::uvec2 size;
    std::uint32_t frame_count;
    double fps;
    Color background;
    // Gives the reader each frame in order, the same ones every time, and stops at a failure.
    // `task` says what for, to whoever is waiting.
    std::function<Status(std::string_view task, const Reader&)> play;

    bool is_opaque() const { return background.a == 255; }
};

}  // namespace mote::viewer
