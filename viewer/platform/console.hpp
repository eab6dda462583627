// What the command says, and how it ends.
#pragma once

#include <mote/diagnostic.hpp>
#include <mote/result.hpp>
#include <span>
#include <string_view>

namespace mote::viewer {

enum class Exit : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2 };

// These write to standard error. A message is one line, and may hold names from any file.
void say(std::string_view message);
void warn(std::string_view message);
Exit fail(std::string_view message, Exit status = Exit::BadInput);
void print(std::span<const Diagnostic> diagnostics);
// The command's own words, as they are.
void advise(std::string_view text);
// On a terminal: a line that the next one, or a message, replaces.
void show_status(std::string_view line);

inline Exit finish(const Status& status) {
    return status ? Exit::Success : fail(status.error().message);
}

}  // namespace mote::viewer
