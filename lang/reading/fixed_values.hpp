#pragma once

#include "lang/document.hpp"
#include "lang/text/diagnostics.hpp"

namespace mote::lang {

// The value of a property that takes no term: a keyword, a name, a path and so on.
std::optional<Datum> read_fixed(Slice text, const PropertyInfo& property, Diagnostics& diagnostics);

}  // namespace mote::lang
