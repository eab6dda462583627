#include "viewer/cli/usage.hpp"

#include <fmt/format.h>

namespace mote::viewer {
namespace {

// So that no character is taken for a request, or set as another that a shell would not accept.
std::string as_roff(std::string_view text) {
    std::string roff = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
            case '\\': roff += "\\e"; break;
            case '-': roff += "\\-"; break;
            case '\'': roff += "\\(aq"; break;
            default: roff += c;
        }
    }
    return roff;
}

std::string bold(std::string_view text) { return "\\fB" + as_roff(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + as_roff(text) + "\\fR"; }

std::string spelled(const Option& option) {
    if (option.is_positional()) return italic(option.name) + (option.repeats ? "..." : "");
    return bold(option.name) + (option.is_flag() ? "" : ' ' + italic(option.form));
}

std::string section_of(const Command& command) {
    std::string synopsis = bold("mote " + command.name);
    std::string entries;
    bool has_others = false;
    for (const Option& option : command.options) {
        if (option.is_required) {
            synopsis += ' ' + spelled(option);
        } else if (option.is_positional()) {
            synopsis += " [" + spelled(option) + ']';
        } else {
            has_others = true;
        }
        entries += fmt::format(".TP\n{}{}\n{}\n",
                               option.short_name.empty() ? "" : bold(option.short_name) + ", ",
                               spelled(option), as_roff(option.help));
    }
    return fmt::format(".SS {}\n{}{}\n.PP\n{}.\n{}", command.name, synopsis,
                       has_others ? " [" + italic("options") + ']' : "", as_roff(command.summary),
                       entries);
}

constexpr std::string_view manual_opening = R"(.nh
.ad l
.SH NAME
mote \- preview, check, compile and export particle effects
.SH SYNOPSIS
\fBmote\fR \fIcommand\fR [\fIarguments\fR]
.SH DESCRIPTION
Mote is an XML language for particle effects.
This command plays an effect as it is edited, compiles it to the file that a game loads,
and exports it as pictures and geometry.
.PP
Values are written as they are in an effect, whatever the locale.
An option's default is in brackets.
Every file is written whole or not at all.
.SH COMMANDS
)";

constexpr std::string_view manual_closing = R"(.SH EXAMPLES
.nf
mote new flame.xml \-\-from campfire
mote view flame.xml
mote render flame.xml \-o flame.gif \-\-duration 2 \-\-loop
mote export flame.xml \-o flame.####.bgeo \-\-frames 1..48 \-\-fps 24
.fi
.SH EXIT STATUS
0 for success, 1 for bad input or a failed write, and 2 for bad usage.
.SH ENVIRONMENT
.TP
.B DISPLAY
The X server on which \fBview\fR opens its window. No other command needs one.
.TP
.B NO_COLOR
If it is set, diagnostics are not coloured.
.SH FILES
These are under the prefix at which Mote is installed.
.TP
.I share/mote/effects
The gallery.
.TP
.I share/mote/mote.xsd
The schema for XML editors.
.TP
.I share/doc/mote
The manual, with the language's guide and reference.
.SH SEE ALSO
.BR ffmpeg (1),
.BR xmllint (1)
)";

}  // namespace

std::string manual_page(std::span<const Command> commands) {
    std::string page =
        fmt::format(".TH MOTE 1 \"\" \"Mote {}\" \"User Commands\"\n{}", version(), manual_opening);
    for (const Command& command : commands) page += section_of(command);
    return page += manual_closing;
}

}  // namespace mote::viewer
