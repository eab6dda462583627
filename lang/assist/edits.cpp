// Changing a text, and saving it as it was saved.
#include <algorithm>
#include <mote/assist.hpp>

#include "lang/text/characters.hpp"
#include "lang/text/encoding.hpp"

namespace mote::assist {

std::string with_edits(std::string_view text, std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, &Edit::range);
    std::string result;
    std::size_t done = 0;
    for (const Edit& edit : edits) {
        result.append(Range{done, edit.range.begin}.in(text)).append(edit.text);
        done = edit.range.end;
    }
    return result.append(text.substr(done));
}

Edit difference(std::string_view before, std::string_view after) {
    // Nor does it part a CR from its LF.
    const auto is_inside = [before](std::size_t at) {
        return at > 0 && at < before.size() &&
               (lang::is_continuation(before[at]) || before.substr(at - 1).starts_with("\r\n"));
    };
    auto begin =
        static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (is_inside(begin)) --begin;
    std::size_t kept = 0;
    while (begin + kept < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - kept] == after[after.size() - 1 - kept])
        ++kept;
    while (is_inside(before.size() - kept)) --kept;
    return {{begin, before.size() - kept},
            std::string(Range{begin, after.size() - kept}.in(after))};
}

Range range_of(std::string_view text, const Location& location) {
    std::size_t at = text.starts_with(lang::byte_order_mark) ? lang::byte_order_mark.size() : 0;
    for (std::uint32_t line = 1; line < location.line && at < text.size(); ++line) {
        at = std::min(text.find_first_of("\r\n", at), text.size() - 1);
        at += text.substr(at).starts_with("\r\n") ? 2U : 1U;
    }
    at += lang::bytes_of_characters(text.substr(at), std::max(location.column, 1U) - 1);
    return {at, at + lang::bytes_of_characters(text.substr(at), location.length)};
}

std::optional<SavedText> SavedText::of(std::string_view bytes) {
    lang::Decoded decoded = lang::decode(bytes);
    SavedText saved{std::move(decoded.utf8), static_cast<Encoding>(decoded.encoding),
                    decoded.has_mark};
    return !decoded.first_fault && saved.bytes() == bytes ? std::optional(std::move(saved))
                                                          : std::nullopt;
}

std::string SavedText::bytes() const {
    return lang::encode((has_mark ? std::string(lang::byte_order_mark) : "") + text,
                        static_cast<lang::Encoding>(encoding));
}

}  // namespace mote::assist
