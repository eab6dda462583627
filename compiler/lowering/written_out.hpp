// A document with its includes written out, which is how it is lowered.
#pragma once

#include "lang/document.hpp"
#include "lang/values/budget.hpp"

namespace mote::compiler {

// Charges for the parts, and for each element wherever it is met beyond the once that loading paid
// for. False past a limit; otherwise the next is cheap.
bool charge_for_lowering(const lang::Element& root, lang::Budget& budget);

std::size_t count_emitters(const lang::Element& element);

}  // namespace mote::compiler
