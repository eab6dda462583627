// The effects in a folder.
#pragma once

#include <filesystem>
#include <vector>

namespace mote::viewer {

// By name, in any letter case. Hidden files, such as editors' copies, and subfolders are left out.
std::vector<std::filesystem::path> list_effects(const std::filesystem::path& folder);

// The one that is so many places from `file`, round the ends. `files` must not be empty.
const std::filesystem::path& neighbour(const std::vector<std::filesystem::path>& files,
                                       const std::filesystem::path& file, int places);

}  // namespace mote::viewer
