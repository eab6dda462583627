// Measures a document with its includes written out, at the cost of one pass over each file. The
// census sees a file once, and lowering sees it once for every inclusion.
#pragma once

#include "compiler/limits/tally.hpp"
#include "lang/document.hpp"
#include "lang/text/diagnostics.hpp"

namespace mote::compiler {

class Survey {
public:
    // Of an element and all that it holds or includes.
    struct Findings {
        Tally tally;
        bool has_meshes = false;
    };

    const Findings& of(const lang::Element& element);
    // False once it has reported a limit, at the first of the root's children that is past it.
    bool admit(const lang::Element& root, lang::Diagnostics& diagnostics);

private:
    Findings measure(const lang::Element& element);

    std::map<const lang::Element*, Findings> known_;
};

}  // namespace mote::compiler
