#include "viewer/lsp/places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "system/paths.hpp"

namespace mote::viewer::lsp {

std::optional<std::filesystem::path> path_of(std::string_view uri) {
    constexpr std::string_view scheme = "file:";
    if (!uri.starts_with(scheme)) return std::nullopt;
    uri.remove_prefix(scheme.size());
    for (const std::string_view host : {"//localhost/", "///"}) {
        if (uri.starts_with(host)) uri.remove_prefix(host.size() - 1);
    }
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        auto byte = static_cast<unsigned char>(uri[i]);
        if (byte == '%' && i + 2 < uri.size() &&
            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ec == std::errc())
            i += 2;
        path += static_cast<char>(byte);
    }
    // A drive's letter follows a slash.
    const std::filesystem::path without_slash = to_path(path.substr(path.empty() ? 0 : 1));
    return without_slash.has_root_name() ? without_slash : to_path(path);
}

std::string uri_of(const std::filesystem::path& file) {
    std::string uri = file.has_root_name() ? "file:///" : "file://";
    for (const char c : to_text(file)) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_plain =
            byte < 128 && (std::isalnum(byte) != 0 ||
                           std::string_view("/-._~").find(c) != std::string_view::npos);
        uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", unsigned{byte});
    }
    return uri;
}

Lines::Lines(std::string_view text) : text_(text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n"))
            starts_.push_back(i + 1);
    }
}

std::size_t Lines::place_of(const Json& position) const {
    const auto line = position.at("line").get<std::size_t>(),
               wanted = position.at("character").get<std::size_t>();
    if (line >= starts_.size()) return text_.size();
    std::size_t place = starts_[line];
    for (std::size_t units = 0;
         place < text_.size() && text_[place] != '\r' && text_[place] != '\n'; ++place) {
        if ((units += assist::utf16_units_of(text_[place])) > wanted) break;
    }
    return place;
}

assist::Range Lines::range_of(const Json& range) const {
    const std::size_t begin = place_of(range.at("start"));
    return {begin, std::max(begin, place_of(range.at("end")))};
}

Position Lines::position_of(std::size_t place) const {
    place = std::min(place, text_.size());
    const auto line = std::ranges::upper_bound(starts_, place) - 1;
    if (last_place_ < *line || last_place_ > place) {
        last_place_ = *line;
        last_unit_ = 0;
    }
    for (; last_place_ < place; ++last_place_)
        last_unit_ += assist::utf16_units_of(text_[last_place_]);
    return {static_cast<std::size_t>(line - starts_.begin()), last_unit_};
}

Json Lines::to_json(assist::Range range) const {
    const auto at = [this](std::size_t place) {
        const Position position = position_of(place);
        return Json{{"line", position.line}, {"character", position.unit}};
    };
    Json start = at(range.begin);
    return {{"start", std::move(start)}, {"end", at(range.end)}};
}

}  // namespace mote::viewer::lsp
