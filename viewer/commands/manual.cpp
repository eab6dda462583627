#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/cli/usage.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

struct ManualCommand {
    std::filesystem::path output;
    bool force = false;

    void describe(Options& options) {
        options.path("--output", output, "The file to write (standard output)").also("-o");
        add_force_option(options, force);
    }

    Exit run() const {
        return finish(write_text(manual_page(all_commands()), output, FileKind::Manual, {force}));
    }
};

}  // namespace

Command manual_command() {
    return make_command<ManualCommand>("manual",
                                       "Write the manual page, in the form that man reads");
}

}  // namespace mote::viewer
