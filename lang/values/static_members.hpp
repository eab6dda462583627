// XAML's {x:Static Class.Member} and {x:Null}.
#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

// The "Class.Member" of a text that is one whole {x:Static ...}.
std::optional<Slice> as_static_member(Slice text);
bool is_null_extension(Slice text);

// Colors.Red or Math.PI.
Term read_static_term(Slice member, Type wanted, const Request& request);
// The word in KeyTime.Paced or EasingMode.EaseIn, where the class is named as the property is.
// Nothing once it has reported why not.
std::optional<Slice> read_static_word(Slice member, const Request& request);

}  // namespace mote::lang
