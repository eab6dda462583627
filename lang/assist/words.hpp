// Cuts any value into words, and knows at each place what may come next.
#pragma once

#include "lang/assist/values.hpp"

namespace mote::assist {

// What may follow "parent.", besides its variables.
inline constexpr std::array<std::string_view, 5> inherited_names{"position", "velocity", "normal",
                                                                 "color", "size"};

enum class WordKind : std::uint8_t {
    Name,  // of whatever its slot takes
    Function,
    Option,    // of a curve
    Number,    // without its unit
    Position,  // of a curve's key, with its '%'
    Color,     // that is not a name
    Operator,
    Mark,  // a brace, a bracket, a comma or a quote
};

struct Word {
    Range range;
    WordKind kind;
    Slot slot;
    std::size_t depth;  // of the braces and brackets around it
};

class Lexer {
public:
    struct OpenCall {
        Range function;
        std::size_t argument;
    };

    // It stops at `end`.
    Lexer(const Tree& tree, const Value& value, std::size_t end);

    std::optional<Word> next();
    // These are about what follows the last word.
    Slot slot() const;
    std::string_view owner() const {
        return before_last_ ? before_last_->range.in(text_) : "";
    }  // of a dot
    bool takes_option() const;
    std::optional<OpenCall> open_call() const;

private:
    enum class Within : std::uint8_t {
        Value,
        Braces,
        Expression,
        Curve,
        Choice,
        Resource,
        Binding,
        OtherForm,
        Brackets
    };
    struct Frame {
        Within within;
        Range name{};  // a call's function, or the option of a curve's present item
        std::size_t argument = 0;
        bool is_quoted = false;
    };

    std::string_view rest() const { return text_.substr(at_, end_ - at_); }
    Word take(std::size_t length, WordKind kind);
    Word take_phrase();
    Word take_name();
    std::optional<Word> take_number();
    Word take_mark();
    bool is_followed_by(std::size_t length, char mark) const;

    std::string_view text_;
    std::size_t at_, end_, value_end_;
    Slot outermost_;
    std::vector<Frame> frames_;
    std::optional<Word> last_, before_last_;
};

std::vector<Word> words_of(const Tree& tree, const Value& value);

}  // namespace mote::assist
