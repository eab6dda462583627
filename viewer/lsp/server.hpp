// The language server's life: it reads messages, and answers them one at a time.
#pragma once

#include <iosfwd>
#include <mote/compiler.hpp>
#include <optional>

namespace mote::viewer::lsp {

// Until it is told to exit, or its input ends. It fails if it was not shut down first. `library` is
// the folder with the built-in library's files.
Status serve(std::istream& in, std::ostream& out, CompileOptions options,
             std::optional<std::filesystem::path> library);

}  // namespace mote::viewer::lsp
