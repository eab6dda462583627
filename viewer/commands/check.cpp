#include <mote/compiler.hpp>
#include <nlohmann/json.hpp>

#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

struct CheckCommand {
    std::vector<std::filesystem::path> files;
    CompileOptions compile{.allow_library = true};
    std::string format = "text";
    bool warnings_are_errors = false;

    void describe(Options& options) {
        options.paths("files", files, "Effects or libraries").required();
        add_compile_options(options, compile);
        options.choice("--format", {"text", "json"}, format,
                       "text goes to standard error, json to standard output");
        options.flag("--flat", compile.flat, "Warn of what a renderer of the flat list leaves out");
        options.flag("--werror", warnings_are_errors, "Fail on warnings too");
    }

    Exit run() const;
};

using Json = nlohmann::ordered_json;

Json as_json(const Location& location) {
    return {{"file", location.file},
            {"line", location.line},
            {"column", location.column},
            {"length", location.length}};
}

Json as_json(const Diagnostic& diagnostic) {
    Json json = as_json(diagnostic.location);
    json["severity"] = to_string(diagnostic.severity);
    json["code"] = diagnostic.code;
    json["message"] = diagnostic.message;
    json["fix"] = diagnostic.fix;
    Json& chain = json["included_from"] = Json::array();
    for (const Location& location : diagnostic.included_from) chain.push_back(as_json(location));
    return json;
}

Exit CheckCommand::run() const {
    const bool json = format == "json";
    Json all = Json::array();
    bool passed = true;
    for (const std::filesystem::path& file : files) {
        const Compilation compilation = compile_file(file, compile);
        passed = passed && compilation &&
                 !(warnings_are_errors && compilation.count(Severity::Warning) > 0);
        if (!json) print(compilation.diagnostics);
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            all.push_back(as_json(diagnostic));
    }
    if (json) {
        // In ASCII, so that no name can hold a character that a terminal would obey.
        const Status written =
            write_text(all.dump(2, ' ', true, Json::error_handler_t::replace) + '\n');
        if (!written) return finish(written);
    }
    return passed ? Exit::Success : Exit::BadInput;
}

}  // namespace

Command check_command() {
    return make_command<CheckCommand>("check", "Report the errors and warnings in effect files");
}

}  // namespace mote::viewer
