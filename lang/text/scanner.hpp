// Cuts any text into XML's tokens. It never fails, and the tokens together are the text, byte for
// byte. Well-formed XML is cut as a parser would; the rest as its author probably meant it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace mote::lang {

enum class TokenKind : std::uint8_t {
    Text,  // between tags
    Comment,
    CData,
    Instruction,  // <?...?>
    Doctype,
    StartTag,  // '<' and the element's name, which may be missing
    EndTag,    // likewise with "</"
    // The rest lie within a tag. One that is left open ends at the next '<'.
    Space,
    Name,  // of an attribute
    Equals,
    Value,  // with its quotes, if it has them
    Stray,
    Close,       // '>'
    EmptyClose,  // "/>"
};

struct Token {
    TokenKind kind;
    std::string_view text;
    bool is_whole = true;  // if not, it lacks its closing quote or mark

    // A tag's name, or a value without its quotes.
    std::string_view content() const;
};

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    std::optional<Token> next();

private:
    Token peek_outside_tag() const;
    Token peek_inside_tag() const;

    std::string_view rest_;
    bool in_tag_ = false;
    bool awaits_value_ = false;
};

// What the text before a place says of it.
struct Surroundings {
    std::vector<std::string_view> open;  // the elements' names, the innermost last
    // The tokens of the tag that the place is in, as far as they begin before it.
    std::vector<Token> tag;
};

// An end tag closes the elements that were left open within its own. One that matches no start tag
// closes nothing.
Surroundings surroundings_of(std::string_view text, std::size_t offset);

}  // namespace mote::lang
