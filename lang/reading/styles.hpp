#pragma once

#include "lang/reading/gather.hpp"

namespace mote::lang {

// Adds the values of the element's style that its own settings do not cover. A style beats the one
// that it is based on, and within one style the later setter wins.
void apply_style(Gathered& gathered, const ElementInfo& element, Span place, Dictionary* scope,
                 Reading& reading);

// What a style sets on its own target type, for checking it away from any use.
std::vector<RawSetting> settings_of_style(Resource& style, Reading& reading);

}  // namespace mote::lang
