#pragma once

#include "lang/reading/gather.hpp"

namespace mote::lang {

// Nothing once it has reported why not.
std::optional<Setting> read_setting(const RawSetting& raw, Names& names, Reading& reading);

// Reads the gathered values into the element, and adds the defaults. A value with a mistake counts
// as not given. Returns whether the element has all that it requires.
bool read_settings(Element& element, const Gathered& gathered, Names& names, Reading& reading);

// A Parameter element. Its type is Invalid if it has a mistake; nothing if it has no name.
std::optional<Parameter> read_parameter(const Markup& markup, Dictionary* scope, Reading& reading);

// Whether the text can name a parameter or variable. Reports it if not.
bool check_name(Slice name, Diagnostics& diagnostics);

// Whether the effect has the axes that the property needs. Reports it if not.
bool has_enough_axes(const RawSetting& setting, Reading& reading);

}  // namespace mote::lang
