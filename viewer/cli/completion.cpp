#include "viewer/cli/usage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace mote::viewer {
namespace {

std::string with_backslashes(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) result += '\\';
        result += c;
    }
    return result;
}

// One word, in all three shells.
std::string shell_word(std::string_view text) {
    return '"' + with_backslashes(text, "\"$\\") + '"';
}

// Shells expand a list of words once more, so only those that mean nothing to them are offered.
std::string offered_by(const Option& option) {
    std::vector<std::string> words = option.words ? option.words() : std::vector<std::string>();
    std::erase_if(words, [](const std::string& word) {
        return !std::ranges::all_of(word, [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
        });
    });
    return fmt::format("{}", fmt::join(words, " "));
}

// Backquotes would run as a command.
std::string as_description(std::string help) {
    std::erase(help, '`');
    return help;
}

std::string bash_action(const Option& option) {
    return option.is_path ? "files=1" : "words=" + shell_word(offered_by(option));
}

std::string bash_case(const Command& command) {
    std::string names = "--help";
    std::string values;
    std::string positional = ":";
    for (const Option& option : command.options) {
        if (option.is_positional()) {
            positional = bash_action(option);
            continue;
        }
        names += ' ' + option.name;
        if (option.is_flag()) continue;
        values += fmt::format("            {}{}) {} ;;\n", option.name,
                              option.short_name.empty() ? "" : '|' + option.short_name,
                              bash_action(option));
    }
    return fmt::format(R"(    {})
        case $previous in
{}            *) if [[ $current == -* ]]; then words="{}"; else {}; fi ;;
        esac ;;
)",
                       command.name, values, names, positional);
}

std::string zsh_specification(const Option& option, const std::string& spelling) {
    const std::string words = offered_by(option);
    const std::string action = option.is_path ? "_files" : words.empty() ? " " : '(' + words + ')';
    const std::string repeats = option.repeats ? "*" : "";
    if (option.is_positional()) return fmt::format("{}:{}:{}", repeats, option.name, action);
    return fmt::format(
        "{}{}[{}]{}", repeats, spelling, with_backslashes(as_description(option.help), "[]:"),
        option.is_flag() ? "" : fmt::format(":{}:{}", with_backslashes(option.form, ":"), action));
}

std::string fish_line(const Command& command, const Option& option) {
    std::string line = fmt::format("complete -c mote -n \"__mote_runs {}\"", command.name);
    if (!option.is_positional()) {
        line += " -l " + option.name.substr(2);
        if (!option.short_name.empty()) line += " -s " + option.short_name.substr(1);
        if (!option.is_flag()) line += option.is_path ? " -r" : " -x";
        line += " -d " + shell_word(as_description(option.help));
    }
    if (option.is_path) line += " -F";
    if (const std::string words = offered_by(option); !words.empty())
        line += " -a " + shell_word(words);
    return line + '\n';
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
    std::string names = "--help --version";
    std::string cases;
    for (const Command& command : commands) {
        names += ' ' + command.name;
        cases += bash_case(command);
    }
    return fmt::format(R"(# Written by `mote completion bash`.
_mote() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command=${{COMP_WORDS[1]}} words= files=
    ((COMP_CWORD > 1)) || command=
    case $command in
    "") words="{}" ;;
{}    esac
    if [[ $files ]]; then
        compopt -o default 2>/dev/null
        COMPREPLY=()
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    fi
}}
complete -F _mote mote
)",
                       names, cases);
}

std::string zsh_completion(std::span<const Command> commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries +=
            "        " + shell_word(command.name + ':' + as_description(command.summary)) + '\n';
        cases += fmt::format("    {}) _arguments \"--help[Show the usage]\"", command.name);
        for (const Option& option : command.options) {
            for (const std::string& spelling : {option.name, option.short_name}) {
                if (!spelling.empty())
                    cases += " \\\n        " + shell_word(zsh_specification(option, spelling));
            }
        }
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef mote
# Written by `mote completion zsh`.
if ((CURRENT == 2)); then
    local -a subcommands=(
{}    )
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       summaries, cases);
}

std::string fish_completion(std::span<const Command> commands) {
    std::string script = R"(# Written by `mote completion fish`.
function __mote_runs
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end
complete -c mote -f
complete -c mote -l help -d "Show the usage"
)";
    for (const Command& command : commands) {
        script += fmt::format("complete -c mote -n __mote_runs -a {} -d {}\n", command.name,
                              shell_word(as_description(command.summary)));
        for (const Option& option : command.options) script += fish_line(command, option);
    }
    return script;
}

}  // namespace mote::viewer
