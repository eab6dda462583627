#include "lang/text/sources.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {

FileId Sources::add(std::string path, std::string text, std::optional<Span> included_at) {
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) starts.push_back(i + 1);
    }
    files_.push_back({std::move(path), std::move(text), included_at, std::move(starts)});
    return static_cast<FileId>(files_.size() - 1);
}

Location Sources::locate(Span span) const {
    const SourceFile& file = files_[span.file];
    if (span.begin == Span::whole_file) return {file.path};
    const auto next_line = std::ranges::upper_bound(file.line_starts, span.begin);
    const auto number = static_cast<std::uint32_t>(next_line - file.line_starts.begin());
    const std::string_view text = line(span.file, number);
    const std::size_t start = std::min<std::size_t>(span.begin - next_line[-1], text.size());
    const auto characters = [](std::string_view part) {
        return static_cast<std::uint32_t>(count_characters(part));
    };
    return {file.path, number, characters(text.substr(0, start)) + 1,
            characters(text.substr(start, span.end - span.begin))};
}

std::string_view Sources::line(FileId file, std::uint32_t number) const {
    const std::string_view rest =
        std::string_view(files_[file].text).substr(files_[file].line_starts[number - 1]);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

}  // namespace mote::lang
