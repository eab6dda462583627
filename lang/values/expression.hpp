#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

// The inside of {Expr ...}, parsed and type-checked.
Term read_expression(Slice text, Request& request);

bool is_operator(std::string_view word);

}  // namespace mote::lang
