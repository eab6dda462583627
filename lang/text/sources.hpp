// The text of every file that a compilation has read.
#pragma once

#include <deque>
#include <mote/diagnostic.hpp>
#include <optional>

#include "lang/text/span.hpp"

namespace mote::lang {

struct SourceFile {
    std::string path;  // as shown in diagnostics
    std::string text;  // UTF-8, without a byte order mark
    std::optional<Span> included_at;
    std::vector<std::uint32_t> line_starts;
    std::vector<std::uint32_t> milestones;  // the characters before each block of bytes
};

class Sources {
public:
    FileId add(std::string path, std::string text, std::optional<Span> included_at = {});
    const SourceFile& operator[](FileId file) const { return files_[file]; }

    Location locate(Span span) const;
    std::string_view line(FileId file, std::uint32_t number) const;

private:
    std::deque<SourceFile> files_;
};

}  // namespace mote::lang
