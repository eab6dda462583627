// All the frames of a clip in one PNG, with a JSON atlas beside it.
#pragma once

#include <filesystem>
#include <optional>

#include "viewer/formats/picture.hpp"

namespace mote::viewer {

// The columns and rows of a sheet that is as square as can be, unless the columns are given. It
// fails if the sheet would be too large.
Result<glm::uvec2> lay_out_sheet(glm::uvec2 frame_size, std::uint32_t frame_count,
                                 std::optional<std::uint32_t> columns);

std::filesystem::path atlas_path(const std::filesystem::path& sheet);

// Frames run along the rows from the top left, with no gaps. The atlas is in the "JSON hash" layout
// of TexturePacker.
Status write_sheet(const Clip& clip, std::optional<std::uint32_t> columns,
                   const std::filesystem::path& file);

}  // namespace mote::viewer
