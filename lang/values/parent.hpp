#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

// parent.position, or one of the parent's variables. `word` is the "parent" before it.
Term read_inherited(Slice word, Slice name, const Request& request);

}  // namespace mote::lang
