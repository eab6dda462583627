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

}  // namespace mote::lang
