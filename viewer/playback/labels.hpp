// Names and numbers as the window and the reports show them.
#pragma once

#include <mote/effect.hpp>
#include <vector>

namespace mote::viewer {

// Printable, and all different: "smoke", "smoke (2)", "emitter 3".
std::vector<std::string> emitter_labels(const Effect& effect);

// "12,345"
std::string with_commas(std::uint64_t number);
// "640 B", "12.3 kB", "4.5 MB"
std::string as_bytes(std::uint64_t bytes);

}  // namespace mote::viewer
