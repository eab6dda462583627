// What the command says, and how it ends.
#pragma once

#include <mote/diagnostic.hpp>
#include <mote/result.hpp>
#include <span>
#include <string_view>

namespace mote::viewer {

enum class Exit : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2 };

// These write to standard error.
void say(std::string_view message);
void warn(std::string_view message);
Exit fail(std::string_view message, Exit status = Exit::BadInput);
void print(std::span<const Diagnostic> diagnostics);

inline Exit finish(const Status& status) {
    return status ? Exit::Success : fail(status.error().message);
}

}  // namespace mote::viewer
