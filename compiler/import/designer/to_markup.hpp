#pragma once

#include "compiler/import/designer/texture.hpp"

namespace mote::compiler::designer {

// A ParticleSystem of one emitter, written as a person would write it. It is what plays, and what
// an import writes out, so the two cannot differ. `place` is given to all but the texture.
lang::Markup to_markup(const Preset& preset, const std::optional<FoundTexture>& texture,
                       lang::Span place);

}  // namespace mote::compiler::designer
