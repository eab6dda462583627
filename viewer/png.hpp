#pragma once

#include <glm/vec2.hpp>
#include <mote/value.hpp>

#include "viewer/output.hpp"

namespace mote::viewer {

Status write_png(glm::uvec2 size, std::span<const Color> pixels, Output& output);

}  // namespace mote::viewer
