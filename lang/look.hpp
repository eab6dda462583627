// What a Draw or a strip takes from its emitter.
#pragma once

#include <functional>

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

// Whether the emitter's value holds for a look of that kind which does not give the property
// itself. `gives` says what the look does give.
bool inherits(Kind look, Property property, const std::function<bool(Property)>& gives);

}  // namespace mote::lang
