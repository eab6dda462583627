// Collects diagnostics, so that one run reports all of a file's mistakes.
#pragma once

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "lang/text/codes.hpp"
#include "lang/text/sources.hpp"

namespace mote::lang {

class Diagnostics {
public:
    explicit Diagnostics(const Sources& sources) : sources_(sources) {}

    // One place gets one message of a kind, however often a style or an include leads there.
    void report(Code code, Span span, std::string message, std::string fix = {});

    bool has_errors() const { return errors_ > 0; }
    // Reports a limit on the effect as a whole. What follows would be half read, so it is the last.
    void stop_at_limit(Span span, std::string message);
    // Whether looking for more is pointless: after such a limit, or after very many errors.
    bool has_stopped() const;
    // Whether a report would be dropped. Ask before a costly search for the fix.
    bool would_drop(Code code, Span span) const;
    // In source order. Errors leave a document incomplete, which would make its warnings wrong, so
    // with errors there are none.
    std::vector<Diagnostic> finish() const;

private:
    struct Entry {
        Span span;
        Code code;
        std::string message, fix;
    };

    const Sources& sources_;
    std::map<std::tuple<std::string, std::uint32_t, Code>, Entry> entries_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    bool is_past_limit_ = false;
};

// Text from a source file, fit to be quoted in a message.
std::string quoted(std::string_view text);

}  // namespace mote::lang
