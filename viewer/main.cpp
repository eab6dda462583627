// Parses the command line as the commands describe it, and runs the one that it names.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "system/paths.hpp"
#include "system/process.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

void add_option(CLI::App& app, const Option& option) {
    const std::string names =
        (option.short_name.empty() ? "" : option.short_name + ',') + option.name;
    const auto store = [&option](const std::string& text) {
        if (const Status stored = option.store(text); !stored)
            throw CLI::ValidationError(option.name, stored.error().message);
    };
    if (option.is_flag()) {
        app.add_flag_callback(
            names, [store] { store(""); }, option.help);
        return;
    }
    const auto store_each = [store](const std::vector<std::string>& texts) {
        std::ranges::for_each(texts, store);
    };
    CLI::Option* added =
        option.repeats
            ? app.add_option_function<std::vector<std::string>>(names, store_each, option.help)
                  ->allow_extra_args(option.is_positional())
            : app.add_option_function<std::string>(names, store, option.help);
    added->type_name(option.form)->required(option.is_required);
}

Exit refuse_usage(const std::string& cause, const CLI::App& app) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    fail(cause);
    advise("Run 'mote " + (chosen.empty() ? "" : chosen.front()->get_name() + ' ') +
           "--help' for the usage.\n");
    return Exit::BadUsage;
}

std::string explain_no_command(const std::string& word, std::span<const Command> commands) {
    const std::string cause = "there is no command '" + word + "'; ";
    const bool has_window = std::ranges::count(commands, "view", &Command::name) > 0;
    if (word == "view")
        return cause + "this mote was built without SFML. For a picture, run: mote render";
    if (std::error_code ignored; has_window && std::filesystem::exists(to_path(word), ignored))
        return cause + "to play it, run: mote view " + word;
    std::string names;
    for (const Command& command : commands) names += (names.empty() ? "" : ", ") + command.name;
    return cause + "there are " + names;
}

// Only the first that was left over, since the rest may be its values.
std::string explain_leftover(const CLI::App& app, const CLI::ExtrasError& error) {
    const std::vector<std::string> left = app.remaining(true);
    const auto word = std::ranges::find_if(left, [](const std::string& w) { return w != "--"; });
    if (word == left.end()) return error.what();
    return word->starts_with('-') ? "there is no option '" + *word + "'"
                                  : "'" + *word + "' is one argument too many";
}

Exit run_command_line(std::vector<std::string> words) {
    CLI::App app("Mote previews, checks, compiles and exports particle effects.", "mote");
    app.set_version_flag("--version", "mote " + std::string(version()));
    app.footer(
        "Run 'mote COMMAND --help' for a command's options.\nThe exit status is 0, 1 for bad "
        "input, or 2 for bad usage.");
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // or "/effects/a.xml" would be an option there

    Exit status = Exit::Success;
    const std::vector<Command> commands = all_commands();
    for (const Command& command : commands) {
        CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
        for (const Option& option : command.options) add_option(subcommand, option);
        subcommand.callback([&command, &status] { status = command.run(); });
    }
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    if (!words.empty() && !words.front().starts_with('-') &&
        std::ranges::count(commands, words.front(), &Command::name) == 0)
        return refuse_usage(explain_no_command(words.front(), commands), app);
    try {
        std::ranges::reverse(words);  // CLI11 takes them from the back
        app.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return finish(write_text(text.str()));
    } catch (const CLI::ExtrasError& error) {
        return refuse_usage(explain_leftover(app, error), app);
    } catch (const CLI::ParseError& error) {
        return refuse_usage(error.what(), app);
    }
    if (!app.get_subcommands().empty()) return status;
    fail("a command is needed");
    advise(app.help());
    return Exit::BadUsage;
}

}  // namespace
}  // namespace mote::viewer

int main(int count, char** arguments) {
    using namespace mote::viewer;
    const mote::system::CommandSettings settings;
    try {
        return static_cast<int>(
            run_command_line({arguments + std::min(count, 1), arguments + count}));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(fail("there is not enough memory"));
    } catch (const std::exception& failure) {
        return static_cast<int>(fail(failure.what()));
    }
}
