#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include <mote/diagnostic.hpp>

#include "lang/text/characters.hpp"

namespace mote {
namespace {

std::string describe(const Location& location) {
    if (location.line == 0) return location.file;
    return fmt::format("{}:{}:{}", location.file, location.line, location.column);
}

struct Excerpt {
    std::string line;
    std::size_t indent, length;  // of the mark, in characters
};

// A long line is cut down to the part around the mark.
Excerpt excerpt(const Diagnostic& diagnostic) {
    constexpr std::size_t most = 160;
    const std::size_t column = diagnostic.location.column - diagnostic.source_line_column;
    const std::size_t skipped = column > most - 20 ? column - most / 2 : 0;
    std::string_view rest = diagnostic.source_line;
    rest.remove_prefix(lang::bytes_of_characters(rest, skipped));
    const std::string_view shown = rest.substr(0, lang::bytes_of_characters(rest, most));
    const std::string_view before = skipped > 0 ? "..." : "";
    return {
        printable(fmt::format("{}{}{}", before, shown, shown.size() < rest.size() ? "..." : "")),
        column - skipped + before.size(),
        std::min<std::size_t>(diagnostic.location.length, most - (column - skipped))};
}

}  // namespace

const char* to_string(Severity severity) {
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "note";
}

std::string printable(std::string_view text) {
    std::u32string shown = utf8::utf8to32(utf8::replace_invalid(text));
    const auto is_control = [](char32_t c) {
        return c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
               (c >= 0x2066 && c <= 0x2069);
    };
    std::ranges::replace_if(shown, is_control, U' ');
    return utf8::utf32to8(shown);
}

std::string to_text(const Diagnostic& diagnostic, bool ansi_colors) {
    const auto paint = [ansi_colors](std::string_view style, std::string_view text) {
        return ansi_colors ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
    };
    const Severity severity = diagnostic.severity;
    const char* style = severity == Severity::Error     ? "1;31"
                        : severity == Severity::Warning ? "1;33"
                                                        : "1;36";

    std::string text = fmt::format(
        "{}: {}: {} [{}]\n", paint("1", printable(describe(diagnostic.location))),
        paint(style, to_string(severity)), printable(diagnostic.message), diagnostic.code);
    if (diagnostic.location.line > 0) {
        const Excerpt shown = excerpt(diagnostic);
        const std::string mark = '^' + std::string(shown.length > 1 ? shown.length - 1 : 0, '~');
        text += fmt::format("{:>6} | {}\n{:>6} | {}{}\n", diagnostic.location.line, shown.line, "",
                            std::string(shown.indent, ' '), paint(style, mark));
    }
    if (!diagnostic.fix.empty())
        text += fmt::format("       = {}\n", paint("32", printable(diagnostic.fix)));
    for (const Location& from : diagnostic.included_from) {
        text += fmt::format("       = included from {}\n", printable(describe(from)));
    }
    return text;
}

}  // namespace mote
