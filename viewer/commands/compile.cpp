#include "viewer/commands/commands.hpp"
#include "viewer/loading.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {
namespace {

// As Make and Ninja read a path.
std::string escaped(const std::filesystem::path& file) {
    std::string text;
    for (const char c : file.string()) {
        if (c == ' ' || c == '#' || c == ':' || c == '\t') text += '\\';
        if (c == '$') text += '$';
        text += c == '\n' || c == '\r' ? '?' : c;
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
    for (const std::filesystem::path& file : compilation.files) depfile.write(' ' + escaped(file));
    depfile.write("\n");
    const Status status = depfile.commit();
    return status ? effect.commit() : status;
}

}  // namespace

Exit run(const CompileCommand& command) {
    const std::string extension = extension_of(command.output);
    if (extension == ".xml" || extension == ".xaml") {
        return fail("'" + command.output.string() +
                        "' is named as source is; a compiled effect ends in .mfx",
                    Exit::BadUsage);
    }
    if (command.depfile == command.output)
        return fail("the depfile and the output must be two files", Exit::BadUsage);
    const Compilation compilation = compile_aloud(command.file);
    return compilation ? finish(write_files(command, compilation)) : Exit::BadInput;
}

}  // namespace mote::viewer
