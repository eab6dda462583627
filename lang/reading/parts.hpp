#pragma once

#include "lang/document.hpp"
#include "lang/text/diagnostics.hpp"

namespace mote::lang {

// Replaces the settings that are parts of a property (X, MinLifeSpan, StartOpacity, ColorKeyFrames)
// by one setting of that property. What the parts leave open comes from a style or the default.
// `own` are the properties set on the element itself.
void join_parts(Element& element, std::span<const Property> own, Diagnostics& diagnostics);

}  // namespace mote::lang
