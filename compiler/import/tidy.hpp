// Says WPF's long forms in Mote's short ones: ranges for Min and Max, curves for key frames,
// attributes for property elements, and nothing for defaults.
#pragma once

#include <functional>

#include "lang/text/markup.hpp"

namespace mote::compiler {

// A style can give a short form another meaning, so each kind of change is kept only if
// `plays_the_same` holds for the result.
lang::Markup tidy(lang::Markup root,
                  const std::function<bool(const lang::Markup&)>& plays_the_same);

}  // namespace mote::compiler
