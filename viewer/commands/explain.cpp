#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/playback/loading.hpp"

namespace mote::viewer {
namespace {

struct ExplainCommand {
    std::filesystem::path file;
    CompileOptions compile;
    bool dot = false;

    void describe(Options& options) {
        options.path("file", file, "An effect: source or compiled").required();
        add_compile_options(options, compile);
        options.flag("--dot", dot, "Write the programs as a Graphviz graph");
    }

    Exit run() const;
};

Exit ExplainCommand::run() const {
    const Compilation compilation = compile_aloud(file, compile);
    if (!compilation) return Exit::BadInput;
    const Result<std::string> text =
        explain(compilation.bytes, dot ? ExplainFormat::Dot : ExplainFormat::Text);
    if (!text) return fail(text.error().message);
    return finish(write_text(*text));
}

}  // namespace

Command explain_command() {
    return make_command<ExplainCommand>("explain", "Show what an effect stores and computes");
}

}  // namespace mote::viewer
