// The front end for Particle Designer's two formats, pex and cocos2d's plist. Each holds one
// emitter with the same parameters:
//
//   markup -> fields -> preset (in Mote's axes) -> Mote's markup
#pragma once

#include <mote/compiler.hpp>

#include "compiler/files.hpp"
#include "lang/text/markup.hpp"

namespace mote::compiler {

std::optional<lang::Markup> translate_designer(const lang::Markup& root, YAxis y_axis, Files& files,
                                               lang::Diagnostics& diagnostics);

}  // namespace mote::compiler
