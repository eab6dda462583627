// Lays XML out anew. It changes only white space that means nothing, and quotes.
#include <algorithm>
#include <mote/assist.hpp>
#include <utility>

#include "lang/text/characters.hpp"
#include "lang/text/diagnostics.hpp"
#include "lang/text/encoding.hpp"
#include "lang/text/markup.hpp"
#include "lang/text/scanner.hpp"

namespace mote::assist {
namespace {

using lang::npos;
using lang::Token;
using lang::TokenKind;

constexpr std::size_t widest_line = 120, indent_step = 2;

std::size_t count_breaks(std::string_view space) {
    return static_cast<std::size_t>(
        std::max(std::ranges::count(space, '\n'), std::ranges::count(space, '\r')));
}

bool is_only_space(const Token& token) {
    return token.kind == TokenKind::Text && std::ranges::all_of(token.text, lang::is_space);
}

// Of a text that is well-formed.
class Formatter {
public:
    explicit Formatter(std::string_view text) : text_(text) {
        const std::size_t first_break = text.find_first_of("\r\n");
        line_end_ = first_break != npos && text[first_break] == '\r'
                        ? (text.substr(first_break).starts_with("\r\n") ? "\r\n" : "\r")
                        : "\n";
        lang::Scanner scanner(text);
        while (const std::optional<Token> token = scanner.next()) tokens_.push_back(*token);
        find_elements();
    }

    std::string write() && {
        std::size_t breaks = 0;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const Token& token = tokens_[i];
            if (is_only_space(token)) {
                breaks = count_breaks(token.text);
                continue;
            }
            if (token.kind == TokenKind::EndTag) --depth_;
            // A comment that follows something on its line stays there.
            if (token.kind == TokenKind::Comment && breaks == 0 && !out_.empty()) {
                append(" ");
            } else if (!out_.empty()) {
                if (breaks > 1 && token.kind != TokenKind::EndTag && !has_just_opened_)
                    append(line_end_);
                break_line(depth_ * indent_step);
            }
            breaks = 0;
            has_just_opened_ = false;
            i = token.kind == TokenKind::StartTag ? write_start(i)
                : token.kind == TokenKind::EndTag ? write_end(i)
                                                  : write_as_is(i, i);
        }
        return out_.append(line_end_);
    }

private:
    // Of the element whose start tag begins at that token.
    struct Element {
        std::size_t end_tag = 0;
        bool has_text = false;
    };

    void find_elements() {
        std::vector<std::size_t> open;
        elements_.resize(tokens_.size());
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const TokenKind kind = tokens_[i].kind;
            if (kind == TokenKind::StartTag) open.push_back(i);
            if (open.empty()) continue;
            if (kind == TokenKind::CData || (kind == TokenKind::Text && !is_only_space(tokens_[i])))
                elements_[open.back()].has_text = true;
            if (kind == TokenKind::EndTag) elements_[open.back()].end_tag = i;
            if (kind == TokenKind::EndTag || kind == TokenKind::EmptyClose) open.pop_back();
        }
    }

    void append(std::string_view text) {
        const std::size_t last_break = text.find_last_of("\r\n");
        column_ = (last_break == npos ? column_ : 0) +
                  lang::count_characters(text.substr(last_break + 1));
        out_ += text;
    }

    void break_line(std::size_t indent) {
        append(line_end_);
        append(std::string(indent, ' '));
    }

    std::size_t close_of(std::size_t i) const {
        while (i + 1 < tokens_.size() && tokens_[i].kind < TokenKind::Close) ++i;
        return i;
    }

    // These return their last token.
    std::size_t write_as_is(std::size_t first, std::size_t last) {
        for (std::size_t i = first; i <= last; ++i) append(tokens_[i].text);
        return last;
    }

    std::size_t write_end(std::size_t first) {
        append(tokens_[first].text);
        append(">");
        return close_of(first);
    }

    // Attributes keep the author's line breaks, since those group them, and stand under the first.
    std::size_t write_start(std::size_t first) {
        const std::size_t close = close_of(first);
        append(tokens_[first].text);
        const std::size_t margin = column_ + 1;
        std::string_view name;
        for (std::size_t i = first + 1, breaks = 0; i < close; ++i) {
            if (tokens_[i].kind == TokenKind::Space && name.empty())
                breaks = count_breaks(tokens_[i].text);
            if (tokens_[i].kind == TokenKind::Name) name = tokens_[i].text;
            if (tokens_[i].kind != TokenKind::Value) continue;
            const std::string_view first_line =
                tokens_[i].text.substr(0, tokens_[i].text.find_first_of("\r\n"));
            const bool is_too_long =
                column_ + lang::count_characters(name) + lang::count_characters(first_line) + 4 >
                widest_line;
            column_ >= margin && (breaks > 0 || is_too_long) ? break_line(margin) : append(" ");
            write_attribute(std::exchange(name, {}), tokens_[i]);
        }
        const Element& element = elements_[first];
        const bool is_empty = tokens_[close].kind == TokenKind::EmptyClose ||
                              element.end_tag == close + 1 ||
                              (element.end_tag == close + 2 && is_only_space(tokens_[close + 1]));
        append(is_empty ? "/>" : ">");
        if (is_empty) return element.end_tag > 0 ? close_of(element.end_tag) : close;
        if (element.has_text) return write_end(write_as_is(close + 1, element.end_tag - 1) + 1);
        ++depth_;
        has_just_opened_ = true;
        return close;
    }

    // The later lines of a formula move with its first.
    void write_attribute(std::string_view name, const Token& value) {
        std::string_view rest = value.content();
        const std::string_view quote = rest.find('"') == npos ? "\"" : "'";
        append(name);
        append("=");
        const bool moves = (rest.starts_with("{Expr") || rest.starts_with("{Curve")) &&
                           rest.find_first_of("\r\n") != npos;
        const std::size_t old_column = moves ? column_of(value.text) : 0, new_column = column_;
        append(quote);
        for (std::size_t end = 0;
             moves && (end = rest.find_first_not_of("\r\n", rest.find_first_of("\r\n"))) != npos;) {
            append(rest.substr(0, end));
            const std::size_t spaces =
                std::min(rest.find_first_not_of(' ', end), rest.size()) - end;
            append(std::string(std::max(spaces + new_column, old_column) - old_column, ' '));
            rest.remove_prefix(end + spaces);
        }
        append(rest);
        append(quote);
    }

    std::size_t column_of(std::string_view part) const {
        const std::string_view before =
            text_.substr(0, static_cast<std::size_t>(part.data() - text_.data()));
        return lang::count_characters(before.substr(before.find_last_of("\r\n") + 1));
    }

    std::string_view text_, line_end_;
    std::vector<Token> tokens_;
    std::vector<Element> elements_;  // by token
    std::string out_;
    std::size_t depth_ = 0, column_ = 0;
    bool has_just_opened_ = false;
};

}  // namespace

std::optional<std::string> format(std::string_view text) {
    const std::string_view mark =
        text.starts_with(lang::byte_order_mark) ? lang::byte_order_mark : "";
    text.remove_prefix(mark.size());
    lang::Sources sources;
    lang::Diagnostics diagnostics(sources);
    if (!parse_markup(sources, sources.add({}, std::string(text)), diagnostics) ||
        diagnostics.has_errors())
        return std::nullopt;
    return std::string(mark) + Formatter(text).write();
}

}  // namespace mote::assist
