#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mote::lang {

struct Decoded {
    std::string utf8;  // without a byte order mark; U+FFFD where the bytes were no text
    std::optional<std::size_t> first_fault;
};

// Reads UTF-8, UTF-16 of either byte order, and Latin-1 or Windows-1252 where the XML declaration
// names it.
Decoded decode(std::string_view bytes);

}  // namespace mote::lang
