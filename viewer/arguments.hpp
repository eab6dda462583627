// The values of command-line options. They are written as in effect source, whatever the locale.
#pragma once

#include "viewer/framing.hpp"

namespace mote::viewer {

Result<double> parse_time(std::string_view text);
Result<double> parse_fps(std::string_view text);
Result<std::uint64_t> parse_seed(std::string_view text);
Result<glm::vec3> parse_velocity(std::string_view text);
Result<Assignment> parse_assignment(std::string_view text);
Result<Cue> parse_cue(std::string_view text);
Result<glm::uvec2> parse_size(std::string_view text);
Result<Region> parse_region(std::string_view text);
Result<Color> parse_color(std::string_view text);

}  // namespace mote::viewer
