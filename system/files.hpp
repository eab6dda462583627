// What std::filesystem does not tell, or not with every standard library.
#pragma once

#include <filesystem>
#include <optional>

namespace mote::system {

// Empty if there is none.
std::filesystem::path home_folder();
// Where a symbolic link or a junction leads. Nothing for any other file.
std::optional<std::filesystem::path> link_target(const std::filesystem::path& file);

}  // namespace mote::system
