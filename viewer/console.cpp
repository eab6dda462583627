#include "viewer/console.hpp"

#include <algorithm>
#include <cstdio>

#include "viewer/platform.hpp"

namespace mote::viewer {
namespace {

// There is nowhere to report that standard error has failed.
void put(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

void say(std::string_view message) {
    std::string text = "mote: ";
    for (std::size_t start = 0, end = 0; start <= message.size(); start = end + 1) {
        end = std::min(message.find('\n', start), message.size());
        text += printable(message.substr(start, end - start)) + '\n';
    }
    put(text);
}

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
