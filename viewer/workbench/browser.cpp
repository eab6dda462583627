#include "viewer/workbench/browser.hpp"

#include <algorithm>

#include "system/paths.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/platform/letters.hpp"

namespace mote::viewer {

namespace fs = std::filesystem;

std::vector<fs::path> list_effects(const fs::path& folder) {
    constexpr std::array<std::string_view, 5> extensions{".xml", ".xaml", ".mfx", ".pex", ".plist"};
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        const fs::path& file = entry->path();
        if (std::ranges::count(extensions, extension_of(file)) > 0 &&
            !to_text(file.filename()).starts_with('.') && entry->is_regular_file(failure))
            files.push_back(file);
    }
    std::ranges::sort(files, {}, [](const fs::path& file) {
        return std::pair(lower_case(to_text(file.stem())), file);
    });
    return files;
}

const fs::path& neighbour(const std::vector<fs::path>& files, const fs::path& file, int places) {
    const std::ptrdiff_t count = std::ssize(files);
    const std::ptrdiff_t place = std::ranges::find(files, file) - files.begin();
    return files.begin()[place == count ? 0 : ((place + places) % count + count) % count];
}

}  // namespace mote::viewer
