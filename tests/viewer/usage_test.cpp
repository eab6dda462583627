// Completion in real shells, and the manual page through groff.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/cli/command.hpp"

namespace mote::test {
namespace {

// Types the line and a tab at the shell's prompt, and gives the line as the shell completed it. The
// command is by then a function that writes its arguments down.
std::string complete_at_prompt(const Folder& folder, const std::string& shell,
                               const std::string& line) {
    folder.write("type.py", R"(import os, pathlib, pty, select, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp("sh", ["sh", "-c", sys.argv[1]])
shown = b""
while b"READY" not in shown:
    shown += os.read(terminal, 999)
os.write(terminal, sys.argv[2].encode() + b"\t\nexit\n")
try:
    while select.select([terminal], [], [], 20)[0] and os.read(terminal, 999):
        pass
except OSError:
    pass
print(pathlib.Path("typed").read_text(), end="")
)");
    const std::string common = "mote() { printf '%s|' \"$@\" >typed; }; PS1=READY\n";
    folder.write("bashrc", "source ./mote.bash; " + common);
    folder.write(".zshrc",
                 "fpath=($PWD $fpath); autoload compinit; compinit -u -d ./dump; " + common);
    const std::string start = shell == "bash" ? "bash --rcfile bashrc" : "zsh -d";
    const Outcome outcome = folder.run(
        "mote completion bash >mote.bash; mote completion zsh >_mote; rm -f typed\n"
        "HOME=$PWD ZDOTDIR=$PWD TERM=dumb timeout 30 /usr/bin/python3 type.py '" +
        start + "' '" + line + "'");
    return outcome.out + outcome.err;
}

}  // namespace

TEST_CASE("bash and zsh complete commands, options, words and files") {
    const std::string shell = GENERATE("bash", "zsh");
    CAPTURE(shell);
    const Folder folder;
    folder.write("flame one.xml", "");
    CHECK(complete_at_prompt(folder, shell, "mote ren") == "render|");
    CHECK(complete_at_prompt(folder, shell, "mote render --backg") == "render|--background|");
    CHECK(complete_at_prompt(folder, shell, "mote render --loop fla") ==
          "render|--loop|flame one.xml|");
    CHECK(complete_at_prompt(folder, shell, "mote new a.xml --from campf") ==
          "new|a.xml|--from|campfire|");
    CHECK(complete_at_prompt(folder, shell, "mote docs Turbu") == "docs|Turbulence|");
}

TEST_CASE("fish completes them too") {
    const Folder folder;
    folder.write("flame.xml", "");
    const auto offered = [&folder](const std::string& line) {
        return folder
            .run(
                "mote completion fish >mote.fish; HOME=$PWD fish -c 'source mote.fish; complete -C "
                "\"" +
                line + "\"' | cut -f1")
            .out;
    };
    CHECK(offered("mote ren") == "render\n");
    CHECK(offered("mote render --backg") == "--background\n");
    CHECK(offered("mote render fla") == "flame.xml\n");
    CHECK(offered("mote check --format j") == "json\n");
    CHECK(offered("mote docs Turbu") == "Turbulence\n");
}

TEST_CASE("The manual page sets without a warning, and has every command and option") {
    const Outcome page = Folder().run("mote manual | groff -man -ww -Tascii -P-cbou -rLL=300n");
    CHECK(page.err.empty());
    for (const viewer::Command& command : viewer::all_commands()) {
        CAPTURE(command.name);
        CHECK(contains(page.out, "mote " + command.name));
        for (const viewer::Option& option : command.options) {
            CAPTURE(option.name);
            CHECK((contains(page.out, option.name) && contains(page.out, option.help)));
        }
    }
}

}  // namespace mote::test
