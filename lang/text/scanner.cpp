#include "lang/text/scanner.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view name_ends = " \t\r\n<>/=\"'";

bool is_quote(char c) { return c == '"' || c == '\''; }

Token until(TokenKind kind, std::string_view text, std::size_t from, std::string_view mark) {
    const std::size_t at = text.find(mark, from);
    return {kind, text.substr(0, at == npos ? npos : at + mark.size()), at != npos};
}

// It may hold quoted text, comments and declarations of its own.
Token scan_doctype(std::string_view text) {
    std::size_t depth = 0;
    for (std::size_t at = 0; (at = text.find_first_of("<>\"'", at)) != npos; ++at) {
        if (is_quote(text[at]) || text.substr(at).starts_with("<!--")) {
            at = is_quote(text[at]) ? text.find(text[at], at + 1) : text.find("-->", at + 4);
            if (at == npos) break;
            if (text[at] == '-') at += 2;
        } else if (text[at] == '<') {
            ++depth;
        } else if (--depth == 0) {
            return {TokenKind::Doctype, text.substr(0, at + 1)};
        }
    }
    return {TokenKind::Doctype, text, false};
}

Token scan_quoted(std::string_view text) {
    const Token value = until(TokenKind::Value, text, 1, text.substr(0, 1));
    std::string_view inside = value.content();
    const std::string_view next = text.substr(value.text.size(), 1);
    const bool is_well_formed =
        inside.find('<') == npos && next.find_first_not_of(" \t\r\n/>?") == npos;
    // Else the quote that was found may be the one that opens a later value.
    const bool precedes_value = inside.ends_with('=');
    if (value.is_whole && (is_well_formed || (!precedes_value && inside.find("/>") == npos)))
        return value;
    if (precedes_value) inside = inside.substr(0, inside.find_last_of(spaces));
    inside = inside.substr(0, std::min(inside.find("/>"), inside.find_first_of("\r\n")));
    return {TokenKind::Value, text.substr(0, 1 + std::min(inside.size(), inside.find("><"))),
            false};
}

}  // namespace

std::string_view Token::content() const {
    if (kind == TokenKind::StartTag || kind == TokenKind::EndTag)
        return text.substr(kind == TokenKind::StartTag ? 1 : 2);
    if (kind != TokenKind::Value || !is_quote(text.front())) return text;
    return text.substr(1, text.size() - (is_whole ? 2 : 1));
}

std::optional<Token> Scanner::next() {
    using enum TokenKind;
    if (rest_.empty()) return std::nullopt;
    const Token token = in_tag_ && rest_.front() != '<' ? peek_inside_tag() : peek_outside_tag();
    rest_.remove_prefix(token.text.size());
    in_tag_ = token.kind >= StartTag && token.kind < Close;
    awaits_value_ = token.kind == Equals;
    return token;
}

Token Scanner::peek_outside_tag() const {
    using enum TokenKind;
    if (rest_.front() != '<') return {Text, rest_.substr(0, rest_.find('<'))};
    if (rest_.starts_with("<!--")) return until(Comment, rest_, 4, "-->");
    if (rest_.starts_with("<![CDATA[")) return until(CData, rest_, 9, "]]>");
    if (rest_.starts_with("<?")) return until(Instruction, rest_, 2, "?>");
    if (rest_.starts_with("<!DOCTYPE")) return scan_doctype(rest_);
    const bool ends = rest_.starts_with("</");
    return {ends ? EndTag : StartTag,
            rest_.substr(0, rest_.find_first_of(name_ends, ends ? 2 : 1))};
}

Token Scanner::peek_inside_tag() const {
    using enum TokenKind;
    const char first = rest_.front();
    if (is_space(first)) return {Space, rest_.substr(0, rest_.find_first_not_of(spaces))};
    if (is_quote(first)) return scan_quoted(rest_);
    if (rest_.starts_with("/>")) return {EmptyClose, rest_.substr(0, 2)};
    if (name_ends.find(first) != npos)
        return {first == '>' ? Close : first == '=' ? Equals : Stray, rest_.substr(0, 1)};
    return {awaits_value_ ? Value : Name, rest_.substr(0, rest_.find_first_of(name_ends))};
}

Surroundings surroundings_of(std::string_view text, std::size_t offset) {
    using enum TokenKind;
    // Looking further for every end tag would take quadratic time.
    static constexpr std::size_t most_left_open = 200;
    Surroundings found;
    auto& open = found.open;
    auto& tag = found.tag;
    const auto end_tag = [&open, &tag](bool is_empty) {
        if (!tag.empty() && tag.front().kind == StartTag && !is_empty)
            open.push_back(tag.front().content());
        if (!tag.empty() && tag.front().kind == EndTag) {
            const auto last =
                open.rbegin() + static_cast<std::ptrdiff_t>(std::min(open.size(), most_left_open));
            const auto start = std::find(open.rbegin(), last, tag.front().content());
            if (start != last) open.erase(start.base() - 1, open.end());
        }
        tag.clear();
    };
    Scanner scanner(text);
    while (const std::optional<Token> token = scanner.next()) {
        const bool closes = token->kind >= Close;
        if ((closes ? &token->text.back() : token->text.data()) >= text.data() + offset) break;
        // A tag that was never closed is taken to hold nothing.
        if (closes || token->kind <= EndTag) end_tag(token->kind != Close);
        if (!closes && token->kind >= StartTag) tag.push_back(*token);
    }
    return found;
}

}  // namespace mote::lang
