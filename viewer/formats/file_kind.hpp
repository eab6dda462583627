// The kinds of file that the commands write, and how each is told from its content.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace mote::viewer {

enum class FileKind : std::uint8_t {
    Editable,  // what the user goes on to edit, so no file counts as an earlier copy of it
    Effect,
    Depfile,
    Png,
    Gif,
    Atlas,
    Mp4,
    Webm,
    Mov,
    Csv,
    Geo,
    Bgeo,
    Ply,
    Schema,
    Completion,
    Manual,
};

// "a compiled effect"
std::string_view name_of(FileKind kind);
// A file that cannot be read is of no kind.
bool is_of_kind(const std::filesystem::path& file, FileKind kind);

}  // namespace mote::viewer
