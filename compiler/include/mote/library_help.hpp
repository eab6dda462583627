// What tools can tell an author about the built-in library: std:fades, std:palettes and std:styles.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mote {

// The keys of its resources.
std::vector<std::string> library_keys();
// For a terminal: how to use the resource with that key, in any letter case, and its source. Empty
// if there is none.
std::string help_on_library(std::string_view key);

}  // namespace mote
