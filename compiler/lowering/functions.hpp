#pragma once

#include "compiler/lowering/site.hpp"

namespace mote::compiler {

// An operator or function of the expression language.
Quantity lower_call(const Term& call, lang::Function function, const Site& site);

}  // namespace mote::compiler
