#include "viewer/cli/shared_options.hpp"
#include "viewer/cli/usage.hpp"

namespace mote::viewer {
namespace {

struct CompletionCommand {
    std::string shell;
    TextOutput output;

    void describe(Options& options) {
        options.choice("shell", {"bash", "zsh", "fish"}, shell, "Whose language it is in")
            .required();
        output.describe(options);
    }

    Exit run() const {
        const auto script = shell == "bash"  ? bash_completion
                            : shell == "zsh" ? zsh_completion
                                             : fish_completion;
        return output.write(script(all_commands()), FileKind::Completion);
    }
};

}  // namespace

Command completion_command() {
    return make_command<CompletionCommand>(
        "completion", "Write a script by which a shell completes these commands");
}

}  // namespace mote::viewer
