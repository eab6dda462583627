#include "system/paths.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/depfile.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/playback/loading.hpp"

namespace mote::viewer {
namespace {

struct CompileCommand {
    std::filesystem::path file, output, depfile;
    CompileOptions compile;
    bool force = false;

    void describe(Options& options) {
        options.path("file", file, "The effect's source").required();
        options.path("--output", output, "The .mfx file to write").also("-o").required();
        add_compile_options(options, compile);
        options.path("--depfile", depfile,
                     "Also list every file read, as a rule for Make or Ninja");
        add_force_option(options, force);
    }

    Exit run() const;
};

bool name_one_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    const auto real = [](const std::filesystem::path& file) {
        std::error_code failure;
        const std::filesystem::path found =
            std::filesystem::weakly_canonical(std::filesystem::absolute(file, failure), failure);
        return failure ? file : found;
    };
    return real(a) == real(b);
}

Status write_files(const CompileCommand& command, const Compilation& compilation) {
    const Overwrite overwrite{command.force, compilation.files};
    Output effect(command.output, FileKind::Effect, overwrite);
    effect.write(compilation.bytes);
    if (command.depfile.empty() || !effect.flush()) return effect.commit();

    Output depfile(command.depfile, FileKind::Depfile, overwrite);
    if (Status opened = depfile.flush(); !opened) return opened;
    depfile.write(make_depfile(command.depfile, command.output, compilation.files));
    const Status status = depfile.commit();
    return status ? effect.commit() : status;
}

Exit CompileCommand::run() const {
    if (is_named_as_source(output)) {
        return fail(
            "'" + to_text(output) + "' is named as source is; a compiled effect ends in .mfx",
            Exit::BadUsage);
    }
    if (!depfile.empty() && name_one_file(depfile, output))
        return fail("the depfile and the output must be two files", Exit::BadUsage);
    const Compilation compilation = compile_aloud(file, compile);
    return compilation ? finish(write_files(*this, compilation)) : Exit::BadInput;
}

}  // namespace

Command compile_command() {
    return make_command<CompileCommand>("compile", "Write the .mfx file that a game loads");
}

}  // namespace mote::viewer
