#include <algorithm>
#include <mote/import.hpp>

#include "system/paths.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/formats/png.hpp"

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
    Status save(const Import& imported) const;
    void warn_of_files_outside_root() const;
};

// Every target is checked, and the source is ready, before any file is replaced.
Status ImportCommand::save(const Import& imported) const {
    const Overwrite overwrite{force, imported.files};
    Output source(output, FileKind::Editable, overwrite);
    source.write(imported.source);
    if (Status status = source.flush(); !status) return status;
    for (const ImportedImage& image : imported.images) {
        if (Status status = overwrite.check(image.file, FileKind::Editable); !status) return status;
    }
    for (const ImportedImage& image : imported.images) {
        Output png(image.file, FileKind::Editable, overwrite);
        write_png({{image.width, image.height}, image.pixels}, png);
        if (Status status = png.commit(); !status) return status;
        say("wrote " + to_text(image.file));
    }
    Status status = source.commit();
    if (status) say("wrote " + to_text(output));
    return status;
}

// A WPF document's images stay where they are, and the source has the root of its own place.
void ImportCommand::warn_of_files_outside_root() const {
    const std::vector<Diagnostic> found =
        compile_file(output, {.also_allowed = compile.also_allowed}).diagnostics;
    const auto outside = std::ranges::find(found, "outside-root", &Diagnostic::code);
    if (outside != found.end()) warn("'" + to_text(output) + "' " + outside->message);
}

Exit ImportCommand::run() const {
    if (!is_named_as_source(output))
        return fail("import writes source, so the output's name must end in .xml", Exit::BadUsage);
    const Import imported = import_file(file, output, compile);
    print(imported.diagnostics);
    if (!imported) return Exit::BadInput;
    const Status saved = save(imported);
    if (saved && compile.root.empty()) warn_of_files_outside_root();
    return finish(saved);
}

}  // namespace

Command import_command() {
    return make_command<ImportCommand>("import",
                                       "Turn a pex, plist or WPF file into source to edit");
}

}  // namespace mote::viewer
