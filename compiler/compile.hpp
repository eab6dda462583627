// A compilation that leaves what it read open to its caller.
#pragma once

#include <mote/compiler.hpp>

#include "compiler/source_loader.hpp"

namespace mote::compiler {

// Serves one compilation. Its members refer to each other, so it must not be copied.
struct Inputs {
    const CompileOptions& options;
    lang::Sources sources{};
    lang::Diagnostics diagnostics{sources};
    Files files{sources, diagnostics};
    lang::Budget budget{diagnostics};
    SourceLoader loader{sources, files, budget, diagnostics, options.y_axis};
};

Compilation compile_into(Inputs& inputs, const std::filesystem::path& file);

}  // namespace mote::compiler
