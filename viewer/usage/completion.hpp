// Scripts that complete the commands, their options and the options' values.
#pragma once

#include "viewer/command.hpp"

namespace mote::viewer {

std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

}  // namespace mote::viewer
