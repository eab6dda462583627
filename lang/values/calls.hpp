// The type rules of operators and functions.
#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

// `at` is the operator or the function's name.
Term make_call(Function function, Slice at, Span whole, std::vector<Term> arguments,
               Request& request);

Term make_component(Term whole, Slice name, const Request& request);

}  // namespace mote::lang
