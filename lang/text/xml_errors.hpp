// Says what is wrong with malformed XML, in an author's terms.
#pragma once

#include "lang/text/diagnostics.hpp"

namespace pugi {
struct xml_parse_result;
}

namespace mote::lang {

void report_xml_error(std::string_view source, FileId file, const pugi::xml_parse_result& result,
                      Diagnostics& diagnostics);

// `rest` begins with a & or < that XML does not allow there.
void report_bare_symbol(std::string_view rest, Span span, Diagnostics& diagnostics);

// A character that looks like a space, or like nothing, but that XML does not take for one. Text
// pasted from a web page or a word processor has them.
std::optional<std::string_view> find_false_space(std::string_view text);
inline constexpr const char* false_space_message = "this is a no-break or invisible space";
inline constexpr const char* false_space_fix =
    "delete it, and type an ordinary space if one is needed";

}  // namespace mote::lang
