#pragma once

#include <cstddef>
#include <filesystem>
#include <mote/result.hpp>
#include <vector>

namespace mote {

// The whole of a regular file of at most `limit` bytes. An error gives the cause, not the path.
Result<std::vector<std::byte>> read_file(const std::filesystem::path& file, std::size_t limit);

}  // namespace mote
