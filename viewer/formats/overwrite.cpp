#include "viewer/formats/overwrite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "system/paths.hpp"

namespace mote::viewer {

Status Overwrite::check(const std::filesystem::path& file, FileKind kind) const {
    namespace fs = std::filesystem;
    const auto refuse = [&file](std::string_view cause) {
        return Error{ErrorCode::InvalidArgument, fmt::format("'{}' {}", to_text(file), cause)};
    };
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(file, ignored))) return {};
    const auto is_the_file = [&](const fs::path& input) {
        return fs::equivalent(file, input, ignored);
    };
    if (std::ranges::any_of(inputs, is_the_file))
        return refuse("is an input of this command, and would be overwritten");
    if (force) return {};

    constexpr std::string_view advice = "give --force to replace it, or choose another output";
    if (kind == FileKind::Editable) return refuse(fmt::format("exists; {}", advice));
    const fs::file_status existing = fs::status(file, ignored);
    if (!fs::exists(existing)) return refuse(fmt::format("is a link to nothing; {}", advice));
    // A pipe or a device is written to, and not replaced.
    if (!fs::is_regular_file(existing) || fs::is_empty(file, ignored) || is_of_kind(file, kind))
        return {};
    return refuse(fmt::format("exists, and is not {}; {}", name_of(kind), advice));
}

Status Overwrite::check(const NumberedPath& files, std::uint32_t first, std::uint32_t last,
                        FileKind kind) const {
    for (std::uint32_t frame = first; frame <= last; ++frame) {
        if (Status status = check(files[frame], kind); !status) return status;
    }
    return {};
}

}  // namespace mote::viewer
