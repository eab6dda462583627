// Where one number may stand for a vector, "0,5" is valid, though its author may have meant 0.5.
#pragma once

#include <string>

#include "lang/values/request.hpp"

namespace mote::lang {

// Of a literal, or a range of two, that was read as a vector.
void warn_of_decimal_comma(Slice text, const Request& request);

// "x,y", or "x, y" where that could be taken for one number.
std::string write_vector(std::string_view x, std::string_view y);

}  // namespace mote::lang
