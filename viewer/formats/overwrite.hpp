// Which files an output may replace.
#pragma once

#include <mote/result.hpp>
#include <span>

#include "viewer/formats/file_kind.hpp"
#include "viewer/formats/numbered_path.hpp"

namespace mote::viewer {

struct Overwrite {
    bool force = false;
    std::span<const std::filesystem::path> inputs{};  // what the command has read

    // Never an input. Unless forced, only a file of the same kind, or one with nothing to lose.
    Status check(const std::filesystem::path& file, FileKind kind) const;
    // For a whole sequence, so that none of it is written if a frame would be refused.
    Status check(const NumberedPath& files, std::uint32_t first, std::uint32_t last,
                 FileKind kind) const;
};

}  // namespace mote::viewer
