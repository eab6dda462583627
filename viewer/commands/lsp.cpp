#include <iostream>

#include "viewer/cli/gallery.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/lsp/server.hpp"

namespace mote::viewer {
namespace {

struct LspCommand {
    CompileOptions compile;
    bool uses_standard_streams = true;

    void describe(Options& options) {
        add_compile_options(options, compile);
        options.flag("--stdio", uses_standard_streams,
                     "Changes nothing; some editors always pass it");
    }

    Exit run() const {
        // With a buffer of its own, the input can tell whether more is waiting.
        std::ios::sync_with_stdio(false);
        const Result<std::filesystem::path> gallery = gallery_folder();
        return finish(lsp::serve(std::cin, std::cout, compile,
                                 gallery ? std::optional(*gallery / "std") : std::nullopt));
    }
};

}  // namespace

Command lsp_command() {
    return make_command<LspCommand>(
        "lsp", "Serve an editor, by the Language Server Protocol on standard input and output");
}

}  // namespace mote::viewer
