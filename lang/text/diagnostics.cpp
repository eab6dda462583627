#include "lang/text/diagnostics.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_errors = 200;

}  // namespace

void Diagnostics::report(Code code, Span span, std::string message, std::string fix) {
    if (overflowed()) return;
    const bool is_new = entries_
                            .try_emplace({sources_[span.file].path, span.begin, code},
                                         Entry{span, code, std::move(message), std::move(fix)})
                            .second;
    if (is_new && info(code).severity == Severity::Error) ++errors_;
}

bool Diagnostics::overflowed() const { return errors_ >= most_errors; }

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
        if (const std::uint32_t line = diagnostic.location.line; line > 0) {
            diagnostic.source_line = sources_.line(entry->span.file, line);
        }
        for (auto from = sources_[entry->span.file].included_at; from;
             from = sources_[from->file].included_at) {
            diagnostic.included_from.push_back(sources_.locate(*from));
        }
        result.push_back(std::move(diagnostic));
    }
    if (overflowed()) {
        result.push_back({Severity::Note,
                          std::string(info(Code::Limit).name),
                          fmt::format("stopped after {} errors", most_errors),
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
