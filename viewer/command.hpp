// A subcommand. `mote NAME` is the file commands/NAME.cpp, which defines `Command NAME_command()`,
// and a line in the list in CMakeLists.txt.
#pragma once

#include <memory>

#include "viewer/console.hpp"
#include "viewer/options.hpp"

namespace mote::viewer {

struct Command {
    std::string name, summary;
    Options options;
    std::function<Exit()> run;  // once the options have stored their values
};

// `Job` holds a command's settings, and has `void describe(Options&)` and `Exit run() const`.
template <class Job>
Command make_command(std::string name, std::string summary) {
    const auto job = std::make_shared<Job>();
    Command command{std::move(name), std::move(summary), {}, [job] { return job->run(); }};
    job->describe(command.options);
    return command;
}

// In the order in which the help lists them.
std::vector<Command> all_commands();

// "1.2.3"
std::string_view version();

}  // namespace mote::viewer
