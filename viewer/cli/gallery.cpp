#include "viewer/cli/gallery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "system/paths.hpp"
#include "system/process.hpp"
#include "viewer/platform/letters.hpp"

namespace mote::viewer {

namespace fs = std::filesystem;

Result<fs::path> gallery_folder() {
    const fs::path beside = system::executable_path().parent_path();
    const fs::path installed = (beside / to_path(MOTE_GALLERY_FROM_COMMAND)).lexically_normal();
    // A build folder has a link to the source's.
    for (const fs::path& folder : {beside / "mote-gallery", installed}) {
        std::error_code ignored;
        if (fs::is_directory(folder, ignored)) return folder;
    }
    return Error{ErrorCode::Unreadable,
                 "the gallery is not installed; it belongs in '" + to_text(installed) + "'"};
}

std::vector<std::string> gallery_names() {
    std::vector<std::string> names;
    const Result<fs::path> folder = gallery_folder();
    if (!folder) return names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(*folder, ignored)) {
        if (entry.path().extension() == ".xml") names.push_back(to_text(entry.path().stem()));
    }
    std::ranges::sort(names);
    return names;
}

Result<fs::path> find_in_gallery(std::string_view name) {
    const Result<fs::path> folder = gallery_folder();
    if (!folder) return folder.error();
    const std::vector<std::string> names = gallery_names();
    for (const std::string& known : names) {
        const std::string file = known + ".xml";
        if (lower_case(name) == lower_case(known) || lower_case(name) == lower_case(file))
            return *folder / to_path(file);
    }
    return Error{ErrorCode::UnknownName,
                 fmt::format("the gallery has no '{}'; it has {}", name, fmt::join(names, ", "))};
}

}  // namespace mote::viewer
