// The reference's entries, in Markdown.
#pragma once

#include "lang/vocabulary/functions.hpp"

namespace mote::assist {

std::string entry_of(const lang::PropertyInfo& property, const lang::ElementInfo& element);
std::string entry_of(const lang::BuiltinInfo& builtin);
std::string entry_of(const lang::FunctionInfo& function);
// Of Expr, parent and the like; else empty.
std::string entry_of_syntax(std::string_view name);

}  // namespace mote::assist
