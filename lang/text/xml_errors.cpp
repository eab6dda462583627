#include "lang/text/xml_errors.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "lang/text/characters.hpp"
#include "lang/text/scanner.hpp"

namespace mote::lang {
namespace {

std::string_view tag_name(std::string_view source, std::size_t start) {
    return source.substr(start, source.find_first_of(" \t\r\n/><", start) - start);
}

struct Explanation {
    std::string_view place;
    std::string message, fix;
};

std::optional<std::string_view> find_first(std::string_view text,
                                           std::initializer_list<std::string_view> wanted) {
    std::optional<std::string_view> first;
    for (const std::string_view one : wanted) {
        const std::size_t at = text.find(one);
        if (at != npos && (!first || text.data() + at < first->data()))
            first = text.substr(at, one.size());
    }
    return first;
}

Explanation explain_mismatch(std::string_view source, std::size_t at,
                             std::span<const std::string_view> open) {
    const bool at_end_tag = at >= 2 && source.substr(at - 2).starts_with("</");
    const std::string_view closing = at_end_tag ? tag_name(source, at) : std::string_view();
    if (open.empty()) {
        return {tag_name(source, at), fmt::format("the end tag {} closes nothing", quoted(closing)),
                "remove it"};
    }
    const std::string_view inner = open.back();
    if (!at_end_tag || std::ranges::find(open, closing) != open.end()) {
        return {inner, fmt::format("the element {} is never closed", quoted(inner)),
                fmt::format("end its tag with '/>', or add </{}>", inner)};
    }
    return {closing,
            fmt::format("the end tag {} does not match the start tag {}", quoted(closing),
                        quoted(inner)),
            fmt::format("write </{}>", inner)};
}

Explanation explain(std::string_view source, std::size_t at, pugi::xml_parse_status status) {
    const Surroundings around = surroundings_of(source, at);
    if (status == pugi::status_end_element_mismatch)
        return explain_mismatch(source, at, around.open);
    const std::size_t before = at > 0 ? at - 1 : 0;
    const auto unclosed = std::ranges::find(around.tag, false, &Token::is_whole);
    const bool runs_away = unclosed != around.tag.end();
    if (const auto quote = find_first(runs_away ? unclosed->text : source.substr(before, 5),
                                      {"“", "”", "„", "‘", "’"}))
        return {*quote, "a curly quote cannot enclose an attribute value",
                "use straight quotes: \""};
    if (runs_away)
        return {unclosed->text.substr(0, 1), "this attribute value has no closing quote", {}};
    const std::size_t tag = std::min(source.rfind('<', at), at);
    if (const auto space = find_false_space(source.substr(tag, at + 3 - tag)))
        return {*space, false_space_message, false_space_fix};
    if (source.find_first_not_of(" \t\r\n", at) == npos) {
        return {source.substr(source.find_last_not_of(" \t\r\n"), 1),
                "the file ends in the middle of a tag or comment",
                {}};
    }
    const std::string_view here = source.substr(at, 1);
    if (source[before] == '/')
        return {source.substr(before, 2), "'/' must be followed by '>'", "write '/>'"};
    if (here == "<")
        return {here, "a tag begins before the last one has ended",
                "end that one with '>' or '/>'"};
    switch (status) {
        case pugi::status_bad_attribute:
            if (source[before] == '"' || source[before] == '\'') {
                return {here, "an attribute must be followed by a space", {}};
            }
            return {here, "this attribute is malformed",
                    "write it as Name=\"value\", with the quotes"};
        case pugi::status_bad_comment:
            return {here, "this comment is malformed", "write <!-- ... -->"};
        case pugi::status_unrecognized_tag:
            return {here, "'<' must be followed by an element's name",
                    "in an expression, write 'lt'"};
        default: return {here, "this tag is malformed", {}};
    }
}

}  // namespace

void report_xml_error(std::string_view source, FileId file, const pugi::xml_parse_result& result,
                      Diagnostics& diagnostics) {
    const std::size_t at = std::min(static_cast<std::size_t>(result.offset), source.size());
    Explanation explanation = explain(source, at, result.status);
    const auto begin = static_cast<std::uint32_t>(explanation.place.data() - source.data());
    diagnostics.report(Code::Xml,
                       {file, begin, begin + static_cast<std::uint32_t>(explanation.place.size())},
                       "malformed XML: " + explanation.message, std::move(explanation.fix));
}

void report_bare_symbol(std::string_view rest, Span span, Diagnostics& diagnostics) {
    const char* fix = rest.starts_with("<=")   ? "write 'le' (or '&lt;=')"
                      : rest.starts_with('<')  ? "write 'lt' (or '&lt;')"
                      : rest.starts_with("&&") ? "write 'and'"
                                               : "write '&amp;'";
    diagnostics.report(Code::Xml, span,
                       fmt::format("XML does not allow a bare '{}' here", rest.front()), fix);
}

std::optional<std::string_view> find_false_space(std::string_view text) {
    return find_first(text, {"\u00A0", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"});
}

}  // namespace mote::lang
