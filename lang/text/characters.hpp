// Text helpers that no locale affects.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mote::lang {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }

// Accented letters count; the punctuation and symbols of U+2000 to U+2FFF, such as curly quotes
// and the minus sign, do not.
constexpr bool starts_name(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || c == '_' || (byte >= 0xC3 && byte != 0xE2);
}
constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }
constexpr bool continues_name(char c) {
    return starts_name(c) || is_digit(c) || is_continuation(c);
}

bool is_name(std::string_view text);
std::u32string to_code_points(std::string_view text);
std::string to_utf8(char32_t character);
std::size_t count_characters(std::string_view utf8);
std::size_t bytes_of_characters(std::string_view utf8, std::size_t characters);

// In any letter case, and with Colour and Grey read as Color and Gray.
bool same_word(std::string_view a, std::string_view b);
// Equal for the same words.
std::string canonical(std::string_view word);

// Finds the word that was probably meant.
class Suggester {
public:
    explicit Suggester(std::string_view written) : written_(canonical(written)) {}

    // Whether the candidate is close enough, and closer than all before it.
    bool consider(std::string_view candidate);
    // "did you mean 'x'?", or `otherwise` if nothing was close.
    std::string fix(std::string_view otherwise = {}) const;

private:
    std::string written_;
    std::string best_;
    std::size_t best_distance_ = std::string::npos;
};

// "a, b or c"
std::string list_alternatives(std::span<const std::string_view> words);

}  // namespace mote::lang
