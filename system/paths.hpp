// Mote's text is UTF-8 everywhere, which a path's own constructor and string() do not assume on
// Windows.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mote {

// Where paths are Unicode, bytes that are not UTF-8 become U+FFFD.
std::filesystem::path to_path(std::string_view text);
// With forward slashes.
std::string to_text(const std::filesystem::path& path);

}  // namespace mote
