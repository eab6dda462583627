#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/cli/usage.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

struct CompletionCommand {
    std::string shell;
    std::filesystem::path output;
    bool force = false;

    void describe(Options& options) {
        options.choice("shell", {"bash", "zsh", "fish"}, shell, "Whose language it is in")
            .required();
        options.path("--output", output, "The file to write (standard output)").also("-o");
        add_force_option(options, force);
    }

    Exit run() const {
        const auto script = shell == "bash"  ? bash_completion
                            : shell == "zsh" ? zsh_completion
                                             : fish_completion;
        return finish(write_text(script(all_commands()), output, FileKind::Completion, {force}));
    }
};

}  // namespace

Command completion_command() {
    return make_command<CompletionCommand>(
        "completion", "Write a script by which a shell completes these commands");
}

}  // namespace mote::viewer
