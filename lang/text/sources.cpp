#include "lang/text/sources.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

// Milestones keep a column cheap to find in a file that is one long line.
constexpr std::size_t milestone_bytes = 4096;

std::uint32_t characters_before(const SourceFile& file, std::size_t offset) {
    const std::size_t block = offset / milestone_bytes;
    const std::string_view rest =
        std::string_view(file.text).substr(block * milestone_bytes, offset % milestone_bytes);
    return file.milestones[block] + static_cast<std::uint32_t>(count_characters(rest));
}

}  // namespace

FileId Sources::add(std::string path, std::string text, std::optional<Span> included_at) {
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) starts.push_back(i + 1);
    }
    std::vector<std::uint32_t> milestones{0};
    for (std::size_t at = 0; at + milestone_bytes <= text.size(); at += milestone_bytes) {
        const std::size_t characters =
            count_characters(std::string_view(text).substr(at, milestone_bytes));
        milestones.push_back(milestones.back() + static_cast<std::uint32_t>(characters));
    }
    files_.push_back(
        {std::move(path), std::move(text), included_at, std::move(starts), std::move(milestones)});
    return static_cast<FileId>(files_.size() - 1);
}

Location Sources::locate(Span span) const {
    const SourceFile& file = files_[span.file];
    if (span.begin == Span::whole_file) return {file.path};
    const auto next_line = std::ranges::upper_bound(file.line_starts, span.begin);
    const auto number = static_cast<std::uint32_t>(next_line - file.line_starts.begin());
    const std::size_t line_end = next_line[-1] + line(span.file, number).size();
    const auto column_at = [&](std::size_t offset) {
        return characters_before(file, std::min(offset, line_end)) -
               characters_before(file, next_line[-1]) + 1;
    };
    const std::uint32_t column = column_at(span.begin);
    return {file.path, number, column,
            column_at(span.end < span.begin ? line_end : span.end) - column};
}

std::string_view Sources::line(FileId file, std::uint32_t number) const {
    const std::vector<std::uint32_t>& starts = files_[file].line_starts;
    std::string_view text = files_[file].text;
    text = text.substr(0, number < starts.size() ? starts[number] : text.size())
               .substr(starts[number - 1]);
    while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
    return text;
}

}  // namespace mote::lang
