// Help that is made from the commands' options.
#pragma once

#include "viewer/cli/command.hpp"

namespace mote::viewer {

std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

// mote(1), in roff.
std::string manual_page(std::span<const Command> commands);

}  // namespace mote::viewer
