// Controls for a value as it is written. Each gives the field's new text if it has just been
// changed.
#pragma once

#include <mote/fields.hpp>

namespace mote::viewer {

// The numbers and colours that are in no key, in rows as wide as the next item.
std::optional<std::string> edit_literals(const assist::Field& field);
// Of a field with keys.
std::optional<std::string> edit_curve(const assist::Field& field);
std::optional<std::string> edit_gradient(const assist::Field& field);

}  // namespace mote::viewer
