#include "lang/text/encoding.hpp"

#include <utf8.h>

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/text/scanner.hpp"

namespace mote::lang {
namespace {

// Of Windows-1252.
constexpr std::u32string_view from_0x80 =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

// In lower case, and without hyphens or underscores. Blank lines and comments may come first.
std::string declared_encoding(std::string_view bytes) {
    Scanner scanner(bytes);
    std::optional<Token> token;
    while ((token = scanner.next()) &&
           (token->kind == TokenKind::Comment || std::ranges::all_of(token->text, is_space))) {
    }
    if (!token || !same_word(token->text.substr(0, 5), "<?xml")) return {};
    const std::string tag = canonical(token->text).replace(1, 1, "");
    scanner = Scanner(tag);
    while ((token = scanner.next()) && token->text != "encoding") {
    }
    while ((token = scanner.next()) && token->kind != TokenKind::Value) {
    }
    std::string name(token ? token->content() : "");
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    return name;
}

// The result ends in an invalid byte where the text stops being UTF-16.
std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    std::u16string units(bytes.size() / 2, 0);
    const auto byte = [bytes](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    for (std::size_t i = 0; i < units.size(); ++i)
        units[i] = static_cast<char16_t>(byte(2 * i + (is_big_endian ? 0 : 1)) << 8 |
                                         byte(2 * i + (is_big_endian ? 1 : 0)));
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return text + '\xFF';
    }
    return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

std::string from_windows_1252(std::string_view bytes) {
    std::string text;
    for (const char c : bytes) {
        const char32_t byte = static_cast<unsigned char>(c);
        utf8::append(byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte,
                     std::back_inserter(text));
    }
    return text;
}

// XML tells its encoding by its first two bytes, or else by its declaration.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) return Encoding::Utf8;
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
        return Encoding::Utf16Little;
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
        return Encoding::Utf16Big;
    const std::string name = declared_encoding(bytes);
    return name.ends_with("1252") || name.ends_with("88591") || name.ends_with("latin1")
               ? Encoding::Windows1252
               : Encoding::Utf8;
}

}  // namespace

std::string encode(std::string_view utf8, Encoding encoding) {
    if (encoding == Encoding::Utf8) return std::string(utf8);
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(std::string(utf8))) {
        const auto low = static_cast<char>(unit), high = static_cast<char>(unit >> 8);
        const std::size_t special = from_0x80.find(unit);
        if (encoding == Encoding::Windows1252) {
            bytes += unit < 256 ? low : special != npos ? static_cast<char>(0x80 + special) : '?';
        } else {
            bytes +=
                encoding == Encoding::Utf16Big ? std::string{high, low} : std::string{low, high};
        }
    }
    return bytes;
}

Decoded decode(std::string_view bytes) {
    const Encoding encoding = encoding_of(bytes);
    std::string text = encoding == Encoding::Utf8 ? std::string(bytes)
                       : encoding == Encoding::Windows1252
                           ? from_windows_1252(bytes)
                           : from_utf16(bytes, encoding == Encoding::Utf16Big);
    std::size_t marks = 0;
    while (text.compare(marks, 3, byte_order_mark) == 0) marks += 3;
    text.erase(0, marks);
    // XML allows no other control characters.
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && !is_space(static_cast<char>(c)); }, '\xFF');
    const auto fault = utf8::find_invalid(text.begin(), text.end());
    if (fault == text.end()) return {std::move(text), std::nullopt, encoding, marks > 0};
    return {utf8::replace_invalid(text), static_cast<std::size_t>(fault - text.begin()), encoding,
            marks > 0};
}

}  // namespace mote::lang
