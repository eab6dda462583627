// How much of each thing an effect has, and how much it may.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::compiler {

// In doubles, which no nesting of includes overflows.
struct Tally {
    std::map<lang::Family, double> elements;
    double parts = 0;  // see lang::most_parts

    double count(lang::Family family) const;
    void add(const Tally& other, double times = 1);
    // The first limit that it is past, as a message.
    std::optional<std::string> excess() const;
};

}  // namespace mote::compiler
