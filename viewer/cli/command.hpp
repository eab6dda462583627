// A subcommand. `mote NAME` is the file commands/NAME.cpp, which defines `Command NAME_command()`,
// and a line in the list in CMakeLists.txt.
#pragma once

#include <memory>

#include "viewer/cli/options.hpp"
#include "viewer/platform/console.hpp"

namespace mote::viewer {

struct Command {
    std::string name, summary;
    Options options;
    std::function<Exit()> run;  // once the options have stored their values
};

// `Settings` holds a command's settings, and has `void describe(Options&)` and `Exit run() const`.
template <class Settings>
Command make_command(std::string name, std::string summary) {
    const auto settings = std::make_shared<Settings>();
    Command command{
        std::move(name), std::move(summary), {}, [settings] { return settings->run(); }};
    settings->describe(command.options);
    return command;
}

// In the order in which the help lists them.
std::vector<Command> all_commands();

// "1.2.3"
std::string_view version();

}  // namespace mote::viewer
