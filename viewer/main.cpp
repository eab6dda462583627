// The command line: which subcommands and options there are.
#include <CLI/CLI.hpp>

#include "viewer/arguments.hpp"
#include "viewer/commands/commands.hpp"
#include "viewer/platform.hpp"

namespace mote::viewer {
namespace {

template <class T>
T parsed(const std::string& option, Result<T> result) {
    if (!result) throw CLI::ValidationError(option, result.error().message);
    return *std::move(result);
}

template <class Field, class T>
void add_option(CLI::App& app, const std::string& name, const std::string& form, Field& field,
                Result<T> (*parse)(std::string_view), const std::string& help) {
    const auto store = [&field, name, parse](const std::string& text) {
        field = parsed(name, parse(text));
    };
    app.add_option_function<std::string>(name, store, help)->type_name(form);
}

template <class T>
void add_repeatable(CLI::App& app, const std::string& name, const std::string& form,
                    std::vector<T>& field, Result<T> (*parse)(std::string_view),
                    const std::string& help) {
    const auto store = [&field, name, parse](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) field.push_back(parsed(name, parse(text)));
    };
    app.add_option_function<std::vector<std::string>>(name, store, help)
        ->type_name(form)
        ->allow_extra_args(false);
}

CLI::Option* add_path(CLI::App& app, const std::string& name, std::filesystem::path& field,
                      const std::string& help) {
    const auto store = [&field, name](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError(name, "the path is empty");
        field = text;
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("PATH");
}

void add_play_options(CLI::App& app, PlayOptions& options) {
    add_path(app, "file", options.file, "An effect: source or compiled")->required();
    add_option(app, "--seed", "N", options.seed, parse_seed, "Chooses the random values (1)");
    add_repeatable(app, "--set", "NAME=VALUE", options.assignments, parse_assignment,
                   "Sets a parameter; may be repeated");
    add_repeatable(app, "--trigger", "NAME[@TIME]", options.cues, parse_cue,
                   "Fires a trigger, at 0 unless told; may be repeated");
    add_option(app, "--fps", "N", options.fps, parse_fps, "How time is cut into updates (60)");
    add_option(app, "--move", "X,Y", options.velocity, parse_velocity,
               "The effect travels from the origin at this velocity");
}

void add_picture_options(CLI::App& app, PictureOptions& options) {
    add_option(app, "--size", "WxH", options.size, parse_size,
               "In pixels (the effect's Width and Height, or 512x512)");
    add_option(app, "--background", "COLOR", options.background, parse_color,
               "May be Transparent (the effect's Background, or Black)");
    add_option(app, "--view", "X,Y,W,H", options.region, parse_region,
               "The part of the world shown (framed for you)");
}

void describe(CLI::App& app, ViewCommand& command) {
    add_play_options(app, command.play);
    add_picture_options(app, command.picture);
}

void describe(CLI::App& app, CheckCommand& command) {
    const auto store_files = [&command](const std::vector<std::string>& files) {
        command.files.assign(files.begin(), files.end());
    };
    app.add_option_function<std::vector<std::string>>("files", store_files, "Effects or libraries")
        ->type_name("PATH")
        ->required();
    const auto store_format = [&command](const std::string& format) {
        command.json = format == "json";
    };
    app.add_option_function<std::string>("--format", store_format,
                                         "text goes to standard error, json to standard output")
        ->check(CLI::IsMember({"text", "json"}));
    app.add_flag("--werror", command.warnings_are_errors, "Fail on warnings too");
}

void describe(CLI::App& app, CompileCommand& command) {
    add_path(app, "file", command.file, "The effect's source")->required();
    add_path(app, "-o,--output", command.output, "The .mfx file to write")->required();
    add_path(app, "--depfile", command.depfile,
             "Also list every file read, as a rule for Make or Ninja");
}

void describe(CLI::App& app, RenderCommand& command) {
    add_play_options(app, command.play);
    add_path(app, "-o,--output", command.output, "The .png file to write")->required();
    add_option(app, "--time", "T", command.time, parse_time,
               "The moment shown, in seconds (chosen for you)");
    add_picture_options(app, command.picture);
}

void describe(CLI::App& app, ExportCommand& command) {
    add_play_options(app, command.play);
    add_path(app, "-o,--output", command.output, "The .csv file to write (standard output)");
    add_option(app, "--time", "T", command.time, parse_time, "The moment, in seconds (1)");
}

void describe(CLI::App& app, ExplainCommand& command) {
    add_path(app, "file", command.file, "An effect: source or compiled")->required();
    app.add_flag("--dot", command.dot, "Write the programs as a Graphviz graph");
}

template <class Command>
void add_command(CLI::App& app, const std::string& name, const std::string& help, Exit& status) {
    const auto command = std::make_shared<Command>();
    CLI::App& subcommand = *app.add_subcommand(name, help);
    describe(subcommand, *command);
    subcommand.callback([command, &status] { status = run(*command); });
}

Exit run_command_line(int count, char** arguments) {
    CLI::App app("Mote previews, checks and compiles particle effects.", "mote");
    app.set_version_flag("--version", "mote " MOTE_VERSION);
    app.footer(
        "Run 'mote COMMAND --help' for a command's options.\nThe exit status is 0, 1 for bad "
        "input, or 2 for bad usage.");
    app.require_subcommand(0, 1);

    Exit status = Exit::Success;
    add_command<ViewCommand>(app, "view", "Play an effect in a window, and reload it on every save",
                             status);
    add_command<CheckCommand>(app, "check", "Report the errors and warnings in effect files",
                              status);
    add_command<CompileCommand>(app, "compile", "Write the .mfx file that a game loads", status);
    add_command<RenderCommand>(app, "render",
                               "Draw one moment of an effect to a PNG; needs no display", status);
    add_command<ExportCommand>(app, "export", "Write the live particles of one moment as CSV",
                               status);
    add_command<ExplainCommand>(app, "explain", "Show what an effect stores and computes", status);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Success;
    } catch (const CLI::ParseError& error) {
        const bool has_command = !app.get_subcommands().empty();
        const std::string cause = has_command || count < 2 ? error.what()
                                                           : "there is no command or option '" +
                                                                 std::string(arguments[1]) + "'";
        const std::string command =
            has_command ? app.get_subcommands().front()->get_name() + ' ' : "";
        return fail(cause + "\nRun 'mote " + command + "--help' for the usage.", Exit::BadUsage);
    }
    return app.get_subcommands().empty()
               ? fail("a command is needed\n" + app.help(), Exit::BadUsage)
               : status;
}

}  // namespace
}  // namespace mote::viewer

int main(int count, char** arguments) {
    using namespace mote::viewer;
    survive_write_failures();
    try {
        return static_cast<int>(run_command_line(count, arguments));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(fail("there is not enough memory"));
    } catch (const std::exception& failure) {
        return static_cast<int>(fail(failure.what()));
    }
}
