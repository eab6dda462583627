// Tells what a file is from its content, since names and extensions mislead.
#pragma once

#include "lang/text/diagnostics.hpp"
#include "lang/text/markup.hpp"

namespace mote::compiler {

enum class Format : std::uint8_t { Mote, Wpf, Pex, Plist };

Format format_of(const lang::Markup& root);
// A pex or a plist.
bool is_from_designer(const lang::Markup& root);

// A format that Mote knows of, but does not read.
struct OtherFormat {
    std::string_view what;  // completes "this is "
    std::string_view fix{};
};

std::optional<OtherFormat> identify_other_format(std::string_view bytes);
std::optional<OtherFormat> identify_other_format(const lang::Markup& root);
void report(const OtherFormat& format, lang::Span place, lang::Diagnostics& diagnostics);

}  // namespace mote::compiler
