// What the words of a value are.
#pragma once

#include "lang/assist/project.hpp"
#include "lang/vocabulary/functions.hpp"

namespace mote::assist {

const lang::BuiltinInfo* find_builtin(std::string_view name);
const lang::FunctionInfo* find_function(std::string_view name);
// Of a literal, or of a colour's name that no declaration hides.
std::optional<Rgba> color_of(const Source& source, const Word& word);
// Nothing for a mark, and for a name that means nothing.
std::optional<Kind> kind_of(const Source& source, const Value& value, const Word& word);

}  // namespace mote::assist
