// Parses the command line as the commands describe it, and runs the one that it names.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "viewer/command.hpp"
#include "viewer/output.hpp"
#include "viewer/platform.hpp"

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

Exit run_command_line(int count, char** arguments) {
    CLI::App app("Mote previews, checks, compiles and exports particle effects.", "mote");
    app.set_version_flag("--version", "mote " + std::string(version()));
    app.footer(
        "Run 'mote COMMAND --help' for a command's options.\nThe exit status is 0, 1 for bad "
        "input, or 2 for bad usage.");
    app.require_subcommand(0, 1);

    Exit status = Exit::Success;
    const std::vector<Command> commands = all_commands();
    for (const Command& command : commands) {
        CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
        for (const Option& option : command.options) add_option(subcommand, option);
        subcommand.callback([&command, &status] { status = command.run(); });
    }
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return finish(write_text(text.str()));
    } catch (const CLI::ParseError& error) {
        const bool has_command = !app.get_subcommands().empty();
        const std::string cause = has_command || count < 2 ? error.what()
                                                           : "there is no command or option '" +
                                                                 std::string(arguments[1]) + "'";
        const std::string command =
            has_command ? app.get_subcommands().front()->get_name() + ' ' : "";
        fail(cause);
        advise("Run 'mote " + command + "--help' for the usage.\n");
        return Exit::BadUsage;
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
    survive_write_failures();
    tidy_up_when_interrupted();
    try {
        return static_cast<int>(run_command_line(count, arguments));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(fail("there is not enough memory"));
    } catch (const std::exception& failure) {
        return static_cast<int>(fail(failure.what()));
    }
}
