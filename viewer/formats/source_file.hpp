// Source that is changed in place.
#pragma once

#include <filesystem>
#include <mote/assist.hpp>
#include <mote/result.hpp>

namespace mote::viewer {

Result<assist::SavedText> read_saved_text(const std::filesystem::path& file);
Error changed_on_disk(const std::filesystem::path& file);
// Whole or not at all, and in the same encoding. It fails if the file no longer holds `before`.
Status replace_saved_text(const std::filesystem::path& file, const assist::SavedText& before,
                          std::string text);

}  // namespace mote::viewer
