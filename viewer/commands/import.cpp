#include <mote/import.hpp>

#include "viewer/command.hpp"
#include "viewer/formats/png.hpp"
#include "viewer/output.hpp"
#include "viewer/shared_options.hpp"

namespace mote::viewer {
namespace {

struct ImportCommand {
    std::filesystem::path file, output;
    CompileOptions compile;
    bool force = false;

    void describe(Options& options) {
        options.path("file", file, "A pex file, a cocos2d plist or a WPF document").required();
        options.path("--output", output, "The .xml file to write; its texture goes beside it")
            .also("-o")
            .required();
        options.flag("--force", force, "Replace files that exist");
        add_compile_options(options, compile);
    }

    Exit run() const;
    Status check_free(const std::filesystem::path& target, const Import& imported) const;
    Status save(const Import& imported) const;
};

Status ImportCommand::check_free(const std::filesystem::path& target,
                                 const Import& imported) const {
    if (Status status = check_not_an_input(target, imported.files); !status) return status;
    std::error_code missing;
    if (force || !std::filesystem::exists(std::filesystem::symlink_status(target, missing)))
        return {};
    return Error{
        ErrorCode::InvalidArgument,
        "'" + target.string() + "' exists; give --force to replace it, or choose another output"};
}

// Every target is checked, and the source is ready, before any file is replaced.
Status ImportCommand::save(const Import& imported) const {
    if (Status status = check_free(output, imported); !status) return status;
    for (const ImportedImage& image : imported.images) {
        if (Status status = check_free(image.file, imported); !status) return status;
    }
    Output source(output);
    source.write(imported.source);
    if (Status status = source.flush(); !status) return status;
    for (const ImportedImage& image : imported.images) {
        Output png(image.file);
        write_png({{image.width, image.height}, image.pixels}, png);
        if (Status status = png.commit(); !status) return status;
        say("wrote " + image.file.string());
    }
    Status status = source.commit();
    if (status) say("wrote " + output.string());
    return status;
}

Exit ImportCommand::run() const {
    if (!is_named_as_source(output))
        return fail("import writes source, so the output's name must end in .xml", Exit::BadUsage);
    const Import imported = import_file(file, output, compile);
    print(imported.diagnostics);
    return imported ? finish(save(imported)) : Exit::BadInput;
}

}  // namespace

Command import_command() {
    return make_command<ImportCommand>("import",
                                       "Turn a pex, plist or WPF file into source to edit");
}

}  // namespace mote::viewer
