// The front end for WPF documents: particle systems amid a user interface, as in the 2007 article
// "Particle Effects in WPF".
#pragma once

#include "lang/text/diagnostics.hpp"
#include "lang/text/markup.hpp"

namespace mote::compiler {

// Whether the root is a prefixed ParticleSystem, or is neither Mote's nor a misspelling of Mote's.
bool is_wpf(const lang::Markup& root);

// An Effect of the document's systems, with that engine's defaults filled in. Its names and values
// keep their places in the original, for diagnostics.
std::optional<lang::Markup> translate_wpf(const lang::Markup& root, lang::Diagnostics& diagnostics);

}  // namespace mote::compiler
