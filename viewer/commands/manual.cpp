#include "viewer/command.hpp"
#include "viewer/output.hpp"
#include "viewer/usage/manual_page.hpp"

namespace mote::viewer {
namespace {

struct ManualCommand {
    std::filesystem::path output;

    void describe(Options& options) {
        options.path("--output", output, "The file to write (standard output)").also("-o");
    }

    Exit run() const { return finish(write_text(manual_page(all_commands()), output)); }
};

}  // namespace

Command manual_command() {
    return make_command<ManualCommand>("manual",
                                       "Write the manual page, in the form that man reads");
}

}  // namespace mote::viewer
