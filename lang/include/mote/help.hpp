// What tools can tell an author about the language. All of it is made from the vocabulary's tables.
#pragma once

#include <mote/diagnostic.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

// An XSD 1.0 with help texts, by which an XML editor completes and explains names.
std::string xml_schema();

struct Help {
    std::string text;  // for a terminal; empty if nothing has the name
    std::string fix;   // then "did you mean 'x'?", if a name is close
};

// Explains every element, property, keyword, colour, function, name in expressions and diagnostic
// code that is so called, in any letter case. `Element.Property` picks one property. A word
// from another engine, such as "lifetime", gives the entry of what Mote calls it.
Help help_on(std::string_view name);
// The elements, functions, names in expressions and diagnostic codes, for a terminal.
std::string help_index();
// Those, and the properties: sorted, and each once.
std::vector<std::string> help_topics();

}  // namespace mote
