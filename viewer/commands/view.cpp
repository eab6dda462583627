#include "system/paths.hpp"
#include "system/process.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/window/window.hpp"
#include "viewer/workbench/browser.hpp"

namespace mote::viewer {
namespace {

struct ViewCommand {
    WindowOptions window;

    void describe(Options& options) {
        add_play_options(options, window.play, "An effect, or a folder of them to browse");
        add_picture_options(options, window.picture);
    }

    Exit run() const;
};

// Source with mistakes gets its window all the same, since the next save may mend it. A script gets
// its exit status instead.
bool awaits_an_edit(const std::filesystem::path& file, const Loaded& loaded) {
    std::error_code missing;
    return system::stderr_is_terminal() && !loaded.compiled && is_named_as_source(file) &&
           std::filesystem::is_regular_file(file, missing);
}

Exit ViewCommand::run() const {
    WindowOptions options = window;
    options.play.compile.guides = true;
    const std::string name = to_text(window.play.file);
    if (std::error_code ignored; std::filesystem::is_directory(window.play.file, ignored)) {
        if (!window.play.assignments.empty() || !window.play.cues.empty())
            return fail("--set and --trigger are for one effect, not a folder", Exit::BadUsage);
        const std::vector<std::filesystem::path> files = list_effects(window.play.file);
        if (files.empty())
            return fail("'" + name + "' holds no effect; start one with: mote new FILE.xml");
        options.folder = window.play.file;
        options.play.file = files.front();
    }
    Loaded loaded = load_scene(options.play);
    if (options.folder.empty() && !awaits_an_edit(options.play.file, loaded)) {
        if (!loaded.scene) return Exit::BadInput;
        if (const Status fits = check_picture_options(options.picture, loaded.scene->effect); !fits)
            return fail(fits.error().message, Exit::BadUsage);
    }

    const Result<system::Display> display = system::Display::connect();
    if (!display) {
        return fail("cannot open a window, because " + display.error().message +
                    ". For a picture instead, run: mote render " + to_text(options.play.file) +
                    " -o picture.png");
    }
    say("watching " + name + ". H lists the keys");
    return finish(run_window(*display, options, std::move(loaded)));
}

}  // namespace

Command view_command() {
    return make_command<ViewCommand>("view",
                                     "Play an effect in a window, and reload it on every save");
}

}  // namespace mote::viewer
