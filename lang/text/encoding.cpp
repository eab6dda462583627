#include "lang/text/encoding.hpp"

#include "lang/text/characters.hpp"

#include <algorithm>

namespace mote::lang {
namespace {

constexpr char32_t no_character = 0xFFFFFFFF;

char32_t byte_at(std::string_view bytes, std::size_t i) {
    return static_cast<unsigned char>(bytes[i]);
}

// Each of these takes one character off the front of the bytes.

template <bool BigEndian>
char32_t take_utf16(std::string_view& bytes) {
    const auto take_unit = [&bytes] {
        const char32_t unit = bytes.size() < 2 ? no_character
                                               : byte_at(bytes, BigEndian ? 0 : 1) << 8 |
                                                     byte_at(bytes, BigEndian ? 1 : 0);
        bytes.remove_prefix(bytes.size() < 2 ? bytes.size() : 2);
        return unit;
    };
    const char32_t first = take_unit();
    if (first < 0xD800 || first > 0xDBFF) return first;
    const char32_t second = take_unit();
    if (second < 0xDC00 || second > 0xDFFF) return no_character;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

char32_t take_windows_1252(std::string_view& bytes) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const char32_t byte = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

// In lower case, and without hyphens or underscores. Blank lines and comments may come first.
std::string declared_encoding(std::string_view bytes) {
    const auto skip_past = [&bytes](std::string_view mark) {
        const std::size_t at = bytes.find(mark);
        bytes.remove_prefix(at == std::string_view::npos ? bytes.size() : at + mark.size());
    };
    while (!bytes.empty() && (is_space(bytes.front()) || bytes.starts_with("<!--")))
        skip_past(is_space(bytes.front()) ? bytes.substr(0, 1) : "-->");
    const std::string declaration = canonical(bytes.substr(0, 200));
    if (!declaration.starts_with("<?xml")) return {};
    bytes = std::string_view(declaration).substr(0, declaration.find("?>"));
    skip_past("encoding");
    bytes.remove_prefix(std::min(bytes.find_first_not_of("=\"' \t\r\n"), bytes.size()));
    std::string name(bytes.substr(0, bytes.find_first_of("\"' ")));
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    return name;
}

bool declares_western(std::string_view bytes) {
    const std::string name = declared_encoding(bytes);
    return name.ends_with("1252") || name.ends_with("88591") || name.ends_with("latin1");
}

using Take = char32_t (*)(std::string_view&);

Take detect(std::string_view bytes) {
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
            return take_utf16<false>;
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
            return take_utf16<true>;
    }
    return declares_western(bytes) ? take_windows_1252 : take_utf8;
}

bool is_xml_character(char32_t c) {
    if (c < ' ') return c == '\t' || c == '\n' || c == '\r';
    return c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

}  // namespace

char32_t take_utf8(std::string_view& bytes) {
    const char32_t lead = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return no_character;
    const int tail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t character = lead & (0x3FU >> tail);
    for (int i = 0; i < tail; ++i) {
        if (bytes.empty() || !is_continuation(bytes.front())) return no_character;
        character = character << 6 | (byte_at(bytes, 0) & 0x3F);
        bytes.remove_prefix(1);
    }
    const bool overlong = character < (tail == 2 ? 0x800 : tail == 3 ? 0x10000 : 0x80);
    return overlong ? no_character : character;
}

Decoded decode(std::string_view bytes) {
    Decoded result;
    result.utf8.reserve(bytes.size());
    const Take take = detect(bytes);
    while (!bytes.empty()) {
        char32_t character = take(bytes);
        if (character == 0xFEFF && result.utf8.empty()) continue;
        if (!is_xml_character(character)) {
            if (!result.first_fault) result.first_fault = result.utf8.size();
            character = 0xFFFD;
        }
        append_utf8(result.utf8, character);
    }
    return result;
}

}  // namespace mote::lang
