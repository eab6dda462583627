// All the frames of a clip in one PNG, with a JSON atlas beside it.
#pragma once

#include <filesystem>
#include <optional>

#include "viewer/formats/overwrite.hpp"
#include "viewer/formats/picture.hpp"

namespace mote::viewer {

// The columns and rows of a sheet that is as square as can be, unless the columns are given. It
// fails if the sheet would be too large.
Result<glm::uvec2> lay_out_sheet(glm::uvec2 frame_size, std::uint32_t frame_count,
                                 std::optional<std::uint32_t> columns);

struct SheetOptions {
    std::optional<std::uint32_t> columns{};
    bool keys_are_numbers = false;  // "7" in the atlas, and not "blast_0007"
};

// Frames run along the rows from the top left, with no gaps. The atlas has the file's name, with
// .json for its extension.
Status write_sheet(const Clip& clip, const SheetOptions& options, const std::filesystem::path& file,
                   const Overwrite& overwrite = {});

}  // namespace mote::viewer
