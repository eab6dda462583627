#pragma once

#include "lang/text/markup.hpp"

namespace mote::compiler {

// As XML that reads back the same, laid out for a person.
std::string write_markup(const lang::Markup& root);

}  // namespace mote::compiler
