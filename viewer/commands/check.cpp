#include <mote/compiler.hpp>
#include <nlohmann/json.hpp>

#include "viewer/commands/commands.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Location& location) {
    return {{"file", location.file},
            {"line", location.line},
            {"column", location.column},
            {"length", location.length}};
}

Json describe(const Diagnostic& diagnostic) {
    Json json = describe(diagnostic.location);
    json["severity"] = to_string(diagnostic.severity);
    json["code"] = diagnostic.code;
    json["message"] = diagnostic.message;
    json["fix"] = diagnostic.fix;
    Json& chain = json["included_from"] = Json::array();
    for (const Location& location : diagnostic.included_from) chain.push_back(describe(location));
    return json;
}

}  // namespace

Exit run(const CheckCommand& command) {
    Json all = Json::array();
    bool passed = true;
    for (const std::filesystem::path& file : command.files) {
        const Compilation compilation = compile_file(file, {.allow_library = true});
        passed = passed && compilation &&
                 !(command.warnings_are_errors && compilation.count(Severity::Warning) > 0);
        if (!command.json) print(compilation.diagnostics);
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            all.push_back(describe(diagnostic));
    }
    if (command.json) {
        Output output;
        output.write(all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
        if (const Status written = output.commit(); !written) return finish(written);
    }
    return passed ? Exit::Success : Exit::BadInput;
}

}  // namespace mote::viewer
