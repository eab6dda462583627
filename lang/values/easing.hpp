#pragma once

#include "lang/text/diagnostics.hpp"
#include "lang/values/term.hpp"

namespace mote::lang {

// `numbers` are the values of the easing element's own properties, in order.
Easing make_easing(Kind kind, EasingMode mode, std::span<const double> numbers);

// Linear, Discrete, or an easing element's name with In, Out or InOut in place of Ease.
std::vector<std::pair<std::string, Easing>> named_easings();
std::optional<Easing> read_easing_name(Slice name, Diagnostics& diagnostics);

}  // namespace mote::lang
