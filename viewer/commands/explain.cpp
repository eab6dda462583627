#include "viewer/commands/commands.hpp"
#include "viewer/loading.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {

Exit run(const ExplainCommand& command) {
    const Compilation compilation = compile_aloud(command.file);
    if (!compilation) return Exit::BadInput;
    const Result<std::string> text =
        explain(compilation.bytes, command.dot ? ExplainFormat::Dot : ExplainFormat::Text);
    if (!text) return fail(text.error().message);
    Output output;
    output.write(*text);
    return finish(output.commit());
}

}  // namespace mote::viewer
