#include "lang/text/diagnostics.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_errors = 200;
constexpr std::size_t most_warnings = 200;

// Every diagnostic holds its line, so of a very long one it gets only the part around the place.
void add_source_line(Diagnostic& diagnostic, const Sources& sources, Span span) {
    constexpr std::size_t reach = 2000;  // in bytes
    std::string_view line = sources.line(span.file, diagnostic.location.line);
    const auto start = static_cast<std::size_t>(line.data() - sources[span.file].text.data());
    const std::size_t place = std::min(span.begin - start, line.size());
    const auto whole_character = [line](std::size_t at) {
        while (at < line.size() && is_continuation(line[at])) ++at;
        return at;
    };
    const std::size_t first = whole_character(place - std::min(place, reach));
    line = line.substr(first, whole_character(place + reach) - first);
    diagnostic.source_line = line;
    diagnostic.source_line_column =
        diagnostic.location.column -
        static_cast<std::uint32_t>(count_characters(line.substr(0, place - first)));
}

}  // namespace

void Diagnostics::report(Code code, Span span, std::string message, std::string fix) {
    const Severity severity = info(code).severity;
    if (has_stopped() || (severity == Severity::Warning && warnings_ == most_warnings)) return;
    const bool is_new = entries_
                            .try_emplace({sources_[span.file].path, span.begin, code},
                                         Entry{span, code, std::move(message), std::move(fix)})
                            .second;
    if (is_new && severity == Severity::Error) ++errors_;
    if (is_new && severity == Severity::Warning) ++warnings_;
}

void Diagnostics::stop_at_limit(Span span, std::string message) {
    report(Code::Limit, span, std::move(message));
    is_past_limit_ = true;
}

bool Diagnostics::has_stopped() const { return is_past_limit_ || errors_ == most_errors; }

bool Diagnostics::would_drop(Code code, Span span) const {
    return has_stopped() || entries_.contains({sources_[span.file].path, span.begin, code});
}

std::vector<Diagnostic> Diagnostics::finish() const {
    std::vector<const Entry*> shown;
    for (const auto& [key, entry] : entries_) {
        if (!has_errors() || info(entry.code).severity != Severity::Warning)
            shown.push_back(&entry);
    }
    std::ranges::stable_sort(shown, {}, &Entry::span);

    std::vector<Diagnostic> result;
    for (const Entry* entry : shown) {
        const CodeInfo& code = info(entry->code);
        Diagnostic diagnostic{code.severity,
                              std::string(code.name),
                              entry->message,
                              entry->fix,
                              sources_.locate(entry->span),
                              {},
                              {}};
        if (diagnostic.location.line > 0) add_source_line(diagnostic, sources_, entry->span);
        for (auto from = sources_[entry->span.file].included_at; from;
             from = sources_[from->file].included_at) {
            diagnostic.included_from.push_back(sources_.locate(*from));
        }
        result.push_back(std::move(diagnostic));
    }
    if (errors_ == most_errors || (!has_errors() && warnings_ == most_warnings)) {
        result.push_back({Severity::Note,
                          std::string(info(Code::Limit).name),
                          has_errors()
                              ? fmt::format("stopped after {} errors", most_errors)
                              : fmt::format("only the first {} warnings are shown", most_warnings),
                          {},
                          {sources_[0].path},
                          {},
                          {}});
    }
    return result;
}

std::string quoted(std::string_view text) {
    const std::string_view shown = text.substr(0, bytes_of_characters(text, 60));
    return fmt::format("'{}{}'", shown, shown.size() < text.size() ? "..." : "");
}

}  // namespace mote::lang
