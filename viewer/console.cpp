#include "viewer/console.hpp"

#include <cstdio>

#include "viewer/platform.hpp"

namespace mote::viewer {
namespace {

// There is nowhere to report that standard error has failed.
void put(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

void say(std::string_view message) { put("mote: " + std::string(message) + '\n'); }

void warn(std::string_view message) { say("warning: " + std::string(message)); }

Exit fail(std::string_view message, Exit status) {
    say("error: " + std::string(message));
    return status;
}

void print(std::span<const Diagnostic> diagnostics) {
    const bool colors = stderr_shows_colors();
    for (const Diagnostic& diagnostic : diagnostics) put(to_text(diagnostic, colors));
}

}  // namespace mote::viewer
