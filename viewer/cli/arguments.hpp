// The values of command-line options. They are written as in effect source, whatever the locale.
#pragma once

#include "viewer/camera/framing.hpp"

namespace mote::viewer {

// Both ends are included.
struct FrameRange {
    std::uint32_t first, last;

    std::uint32_t count() const { return last - first + 1; }
};

Result<double> parse_time(std::string_view text);
Result<double> parse_duration(std::string_view text);
Result<FrameRange> parse_frames(std::string_view text);
Result<std::uint32_t> parse_columns(std::string_view text);
Result<std::uint64_t> parse_bytes(std::string_view text);
Result<double> parse_fps(std::string_view text);
Result<std::uint64_t> parse_seed(std::string_view text);
Result<float> parse_quality(std::string_view text);
Result<std::size_t> parse_threads(std::string_view text);
Result<float> parse_field_of_view(std::string_view text);
Result<float> parse_scale(std::string_view text);
Result<bool> parse_switch(std::string_view text);
Result<glm::vec3> parse_vector(std::string_view text);
Result<glm::vec3> parse_camera(std::string_view text);
Result<Assignment> parse_assignment(std::string_view text);
Result<Cue> parse_cue(std::string_view text);
Result<glm::uvec2> parse_size(std::string_view text);
Result<Region> parse_region(std::string_view text);
Result<Color> parse_color(std::string_view text);

}  // namespace mote::viewer
