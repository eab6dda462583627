#include "viewer/arguments.hpp"
#include "viewer/command.hpp"
#include "viewer/csv.hpp"
#include "viewer/loading.hpp"
#include "viewer/shared_options.hpp"

namespace mote::viewer {
namespace {

struct ExportCommand {
    PlayOptions play;
    double time = 1;
    std::filesystem::path output;

    void describe(Options& options) {
        add_play_options(options, play);
        options.path("--output", output, "The .csv file to write (standard output)").also("-o");
        options.value("--time", "T", time, parse_time, "The moment, in seconds (1)");
    }

    Exit run() const;
};

Exit ExportCommand::run() const {
    if (output.has_extension() && extension_of(output) != ".csv") {
        return fail("export writes CSV, so the output's name must end in .csv", Exit::BadUsage);
    }
    const Loaded loaded = load_scene(play);
    if (!loaded.scene) return Exit::BadInput;
    if (const Status status = check_not_an_input(output, loaded.files); !status)
        return finish(status);

    Playback playback(*loaded.scene);
    playback.advance_to(time);
    warn_of_dropped_births(playback.world());
    Output file(output);
    write_csv(loaded.scene->effect, playback.particles(), file);
    return finish(file.commit());
}

}  // namespace

Command export_command() {
    return make_command<ExportCommand>("export", "Write the live particles of one moment as CSV");
}

}  // namespace mote::viewer
