#include "viewer/command.hpp"
#include "viewer/loading.hpp"
#include "viewer/output.hpp"
#include "viewer/shared_options.hpp"

namespace mote::viewer {
namespace {

struct CompileCommand {
    std::filesystem::path file, output, depfile;
    CompileOptions compile;

    void describe(Options& options) {
        options.path("file", file, "The effect's source").required();
        options.path("--output", output, "The .mfx file to write").also("-o").required();
        add_compile_options(options, compile);
        options.path("--depfile", depfile,
                     "Also list every file read, as a rule for Make or Ninja");
    }

    Exit run() const;
};

// As Make and Ninja read a path. They have no common escape for some characters, with which a name
// could add a recipe, a variable or a rule. Those become '?', which Make matches with the file and
// Ninja takes for a missing one, so that it builds again.
std::string escaped(const std::filesystem::path& file) {
    std::string text;
    for (const char c : file.string()) {
        if (c == ' ' || c == '#' || c == ':') text += '\\';
        if (c == '$') text += '$';
        const bool is_unsafe =
            static_cast<unsigned char>(c) < ' ' || c == ';' || c == '=' || c == '|' || c == '\\';
        text += is_unsafe ? '?' : c;
    }
    return text;
}

Status write_files(const CompileCommand& command, const Compilation& compilation) {
    for (const std::filesystem::path& output : {command.output, command.depfile}) {
        if (Status status = check_not_an_input(output, compilation.files); !status) return status;
    }
    Output effect(command.output);
    effect.write(compilation.bytes);
    if (command.depfile.empty() || !effect.flush()) return effect.commit();

    Output depfile(command.depfile);
    depfile.write(escaped(command.output) + ':');
    for (const std::filesystem::path& file : compilation.files) {
        // Make stops at a file that was only looked for, as an embedded texture's is.
        std::error_code missing;
        if (std::filesystem::exists(file, missing)) depfile.write(' ' + escaped(file));
    }
    depfile.write("\n");
    const Status status = depfile.commit();
    return status ? effect.commit() : status;
}

Exit CompileCommand::run() const {
    if (is_named_as_source(output)) {
        return fail(
            "'" + output.string() + "' is named as source is; a compiled effect ends in .mfx",
            Exit::BadUsage);
    }
    if (depfile == output)
        return fail("the depfile and the output must be two files", Exit::BadUsage);
    const Compilation compilation = compile_aloud(file, compile);
    return compilation ? finish(write_files(*this, compilation)) : Exit::BadInput;
}

}  // namespace

Command compile_command() {
    return make_command<CompileCommand>("compile", "Write the .mfx file that a game loads");
}

}  // namespace mote::viewer
