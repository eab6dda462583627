// The insides of {Curve ...} and {Choice ...}.
#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

Term read_curve(Slice inside, Type wanted, Request& request);
Term read_choice(Slice inside, Type wanted, Request& request);

}  // namespace mote::lang
