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

}  // namespace mote::lang
