#include <mote/help.hpp>

#include "viewer/command.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {
namespace {

struct DocsCommand {
    std::string name;

    void describe(Options& options) {
        options
            .text("name", "NAME", name,
                  "An element, a property, Element.Property, a function or a diagnostic's code "
                  "(a list of them)")
            .offering(help_topics);
    }

    Exit run() const;
};

Exit DocsCommand::run() const {
    if (name.empty())
        return finish(write_text(help_index() +
                                 "Run 'mote docs NAME' for any of these, or for a property.\n"));
    const Help help = help_on(name);
    if (!help.text.empty()) return finish(write_text(help.text));
    return fail("the language has nothing called '" + name + "'; " +
                (help.fix.empty() ? "'mote docs' lists what it has" : help.fix));
}

}  // namespace

Command docs_command() {
    return make_command<DocsCommand>("docs",
                                     "Explain an element, property, function or diagnostic");
}

}  // namespace mote::viewer
