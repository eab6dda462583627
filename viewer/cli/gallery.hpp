// The effects that come with the command.
#pragma once

#include <filesystem>
#include <mote/result.hpp>
#include <vector>

namespace mote::viewer {

// Found from where the command itself is, so an installation may be moved.
Result<std::filesystem::path> gallery_folder();
// Sorted, and without their extension. Empty if there is no gallery.
std::vector<std::string> gallery_names();
// In any letter case, and with or without the extension.
Result<std::filesystem::path> find_in_gallery(std::string_view name);

}  // namespace mote::viewer
