#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mote/help.hpp>
#include <mote/library_help.hpp>
#include <utility>

#include "viewer/cli/command.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/platform/letters.hpp"

namespace mote::viewer {
namespace {

std::vector<std::string> all_topics() {
    std::vector<std::string> topics = help_topics();
    for (std::string& key : library_keys()) topics.push_back(std::move(key));
    return topics;
}

struct DocsCommand {
    std::string name;

    void describe(Options& options) {
        options
            .text("name", "NAME", name,
                  "An element, a property, Element.Property, a function or a diagnostic's code "
                  "(a list of them)")
            .offering(all_topics);
    }

    Exit run() const;
};

// The longer names that hold the word, or its singular: PlaneCollider for "colliders".
std::vector<std::string> names_holding(std::string_view word) {
    constexpr std::size_t shortest_word = 4;
    const std::string whole = lower_case(word);
    const std::string stem = whole.substr(0, whole.size() - (whole.ends_with('s') ? 1 : 0));
    if (stem.size() < shortest_word) return {};
    std::vector<std::string> names = help_topics();
    std::erase_if(names, [&](const std::string& name) {
        const std::string lower = lower_case(name);
        return lower == whole || lower.find(stem) == std::string::npos;
    });
    return names;
}

std::string titled_list(std::string_view title, std::span<const std::string> names) {
    if (names.empty()) return {};
    constexpr std::size_t columns = 80;
    std::string text = fmt::format("{}\n", title);
    std::string line = " ";
    for (const std::string& name : names) {
        if (line.size() + 1 + name.size() > columns) text += std::exchange(line, " ") + '\n';
        line += ' ' + name;
    }
    return text + line + '\n';
}

Exit DocsCommand::run() const {
    if (name.empty())
        return finish(write_text(help_index() + titled_list("Built-in library", library_keys()) +
                                 "\nRun 'mote docs NAME' for any of these, or for a property.\n"));
    const Help help = help_on(name);
    const std::vector<std::string> related = names_holding(name);
    const std::string resource = help_on_library(name);
    const std::string text =
        help.text + (help.text.empty() || resource.empty() ? "" : "\n") + resource;
    if (!text.empty()) return finish(write_text(text + titled_list("\nSee also", related)));
    const std::string cause = "the language has nothing called '" + name + "'; ";
    if (!related.empty()) return fail(fmt::format("{}it has {}", cause, fmt::join(related, ", ")));
    return fail(cause + (help.fix.empty() ? "'mote docs' lists what it has" : help.fix));
}

}  // namespace

Command docs_command() {
    return make_command<DocsCommand>("docs",
                                     "Explain an element, property, function or diagnostic");
}

}  // namespace mote::viewer
