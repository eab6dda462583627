#pragma once

#include "viewer/command.hpp"

namespace mote::viewer {

// mote(1), in roff.
std::string manual_page(std::span<const Command> commands);

}  // namespace mote::viewer
