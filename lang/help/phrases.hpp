// How the reference, the schema and the terminal's help all speak of a property. Code is marked
// with backquotes.
#pragma once

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

// Without its article: "number".
std::string_view noun(Type type);
// "number, seconds, at least 0, `Forever`"
std::string values_of(const PropertyInfo& property);
// Its help; or for one that has none because it sets a part of another, which part.
std::string meaning_of(const PropertyInfo& property, const ElementInfo& element);
// What it takes, its stage and its default, in sentences.
std::string facts_of(const PropertyInfo& property);

struct SyntaxNote {
    std::string_view name, help;
};

// What the parsers know, and so the tables do not.
std::span<const SyntaxNote> syntax_notes();

}  // namespace mote::lang
