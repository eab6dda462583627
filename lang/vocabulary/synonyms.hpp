// What people who know other engines write, and what Mote calls it.
#pragma once

#include <optional>
#include <string>

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

// Each gives the fix for a word that is unknown in its place, if it knows what was meant.
std::optional<std::string> translate_element(std::string_view name);
std::optional<std::string> translate_property(std::string_view name, const ElementInfo& element);
std::optional<std::string> translate_keyword(std::string_view word, const PropertyInfo& property);
std::optional<std::string> translate_function(std::string_view name);

// What to write instead, for a property that is fixed at a particle's birth and was meant to change
// over its life.
std::optional<std::string> fix_for_change_over_life(const PropertyInfo& property);

struct Synonym {
    std::string_view foreign;
    std::string_view own;    // the name in Mote
    std::string_view fix{};  // where more must be said than that name
};

// The entries for a word, in whichever place it is used.
std::vector<Synonym> synonyms_of(std::string_view word);

}  // namespace mote::lang
