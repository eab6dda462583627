// Reads the effect that an Include names, and the arguments for its parameters.
#pragma once

#include "lang/reading/gather.hpp"

namespace mote::lang {

// Whether it is the Include's own only if its effect has no such parameter.
bool is_undecided(Property property);
// Removes those settings.
std::vector<RawSetting> take_undecided(Gathered& gathered);

// For one whose other settings have been read.
bool read_include(Element& include, const Gathered& gathered, std::span<const RawSetting> undecided,
                  Dictionary* scope, Names& names, Reading& reading);

}  // namespace mote::lang
