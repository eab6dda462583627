#include "viewer/cli/shared_options.hpp"
#include "viewer/cli/usage.hpp"

namespace mote::viewer {
namespace {

struct ManualCommand {
    TextOutput output;

    void describe(Options& options) { output.describe(options); }

    Exit run() const { return output.write(manual_page(all_commands()), FileKind::Manual); }
};

}  // namespace

Command manual_command() {
    return make_command<ManualCommand>("manual",
                                       "Write the manual page, in the form that man reads");
}

}  // namespace mote::viewer
