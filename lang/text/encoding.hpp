#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mote::lang {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";  // in UTF-8

// In the order of assist::SavedText's.
enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big, Windows1252 };

struct Decoded {
    std::string utf8;  // without a byte order mark; U+FFFD where the bytes were no text
    std::optional<std::size_t> first_fault;
    Encoding encoding = Encoding::Utf8;
    bool has_mark = false;
};

// Reads UTF-8, UTF-16 of either byte order, and Latin-1 or Windows-1252 where the XML declaration
// names it.
Decoded decode(std::string_view bytes);
// Of valid UTF-8. What the encoding lacks becomes '?'.
std::string encode(std::string_view utf8, Encoding encoding);

}  // namespace mote::lang
