#include "viewer/formats/numbered_path.hpp"

#include <fmt/format.h>

#include "system/paths.hpp"

namespace mote::viewer {

std::optional<NumberedPath> NumberedPath::from(const std::filesystem::path& pattern) {
    if (to_text(pattern.filename()).find('#') == std::string::npos) return std::nullopt;
    const std::string text = to_text(pattern);
    const std::size_t end = text.rfind('#') + 1;
    const std::size_t start = text.find_last_not_of('#', end - 1) + 1;  // npos + 1 is 0
    NumberedPath path;
    path.before_ = text.substr(0, start);
    path.after_ = text.substr(end);
    path.digits_ = end - start;
    return path;
}

std::filesystem::path NumberedPath::operator[](std::uint32_t number) const {
    return to_path(fmt::format("{}{:0{}}{}", before_, number, digits_, after_));
}

}  // namespace mote::viewer
