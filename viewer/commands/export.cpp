#include "viewer/commands/commands.hpp"
#include "viewer/csv.hpp"
#include "viewer/loading.hpp"

namespace mote::viewer {

Exit run(const ExportCommand& command) {
    if (command.output.has_extension() && extension_of(command.output) != ".csv") {
        return fail("export writes CSV, so the output's name must end in .csv", Exit::BadUsage);
    }
    const Loaded loaded = load_scene(command.play);
    if (!loaded.scene) return Exit::BadInput;
    if (const Status status = check_not_an_input(command.output, loaded.files); !status)
        return finish(status);

    Playback playback(*loaded.scene);
    playback.advance_to(command.time);
    warn_of_dropped_births(playback.world());
    Output output(command.output);
    write_csv(loaded.scene->effect, playback.particles(), output);
    return finish(output.commit());
}

}  // namespace mote::viewer
