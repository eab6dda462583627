// The files that a compilation read, as rules for Make and Ninja.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace mote::viewer {

// The text for `depfile`: the target's rule, and an empty rule for each input, so that Make goes on
// when one is renamed.
//
// Make, Ninja and CMake, which rewrites depfiles for both, agree on no escape but that of a space,
// and Ninja 1.11 has none at all for ' or &. An input with such a character in its path is listed
// as a symbolic link to it, which this makes in the folder DEPFILE.links.
std::string make_depfile(const std::filesystem::path& depfile, const std::filesystem::path& target,
                         std::span<const std::filesystem::path> inputs);

// Whether the text is such a list, and not a makefile that someone wrote.
bool is_depfile(std::string_view text);

}  // namespace mote::viewer
