#include "viewer/platform/console.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "system/process.hpp"

namespace mote::viewer {
namespace {

// There is nowhere to report that standard error has failed.
void put(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

void say(std::string_view message) {
    show_status("");
    put("mote: " + printable(message) + '\n');
}

void warn(std::string_view message) { say("warning: " + std::string(message)); }

Exit fail(std::string_view message, Exit status) {
    say("error: " + std::string(message));
    return status;
}

void advise(std::string_view text) { put(text); }

void print(std::span<const Diagnostic> diagnostics) {
    const bool colors = system::stderr_is_terminal() && std::getenv("NO_COLOR") == nullptr;
    for (const Diagnostic& diagnostic : diagnostics) put(to_text(diagnostic, colors));
}

void show_status(std::string_view line) {
    static std::size_t shown = 0;
    if (shown > 0) put('\r' + std::string(shown, ' ') + '\r');
    put(line);
    shown = line.size();
}

}  // namespace mote::viewer
