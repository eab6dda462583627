#pragma once

#include <string>

namespace mote::lang {

// Every element, property, name, function and diagnostic code, as a Markdown page.
std::string reference_page();

}  // namespace mote::lang
