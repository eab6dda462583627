// What the compiler has to say about a source file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Location {
    std::string file;
    std::uint32_t line = 0;    // from 1; 0 when the file as a whole is meant
    std::uint32_t column = 0;  // from 1, in characters
    std::uint32_t length = 0;  // in characters, within the line
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string code;  // such as "unknown-property"; stable across releases
    std::string message;
    std::string fix;  // what to do about it; may be empty
    Location location;
    std::string source_line;               // of a very long line, the part around the place
    std::vector<Location> included_from;   // the nearest first
    std::uint32_t source_line_column = 1;  // at which source_line begins
};

const char* to_string(Severity severity);

// `file:line:column: error: message [code]`, the source line with a mark under the place, the fix
// and the chain of includes. Control characters from the source are shown as spaces.
std::string to_text(const Diagnostic& diagnostic, bool ansi_colors = false);

// Text that a terminal can only show: control characters, and those that turn the direction of
// writing, become spaces.
std::string printable(std::string_view text);

}  // namespace mote
