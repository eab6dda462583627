// Counts an effect's elements as its files are loaded. Reading and lowering an element costs a
// thousand times as much, so this is what refuses a huge effect quickly.
#pragma once

#include "compiler/limits/tally.hpp"
#include "lang/text/diagnostics.hpp"
#include "lang/text/markup.hpp"

namespace mote::compiler {

class Census {
public:
    explicit Census(lang::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    // False once it has reported a limit, for this file or an earlier one.
    bool admit(const lang::Markup& element);

private:
    void add(lang::Family family, std::size_t count, lang::Span place);

    lang::Diagnostics& diagnostics_;
    Tally tally_;
    bool is_over_ = false;
};

}  // namespace mote::compiler
