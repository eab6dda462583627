#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/ir/draft.hpp"
#include "compiler/lowering/emitter_lowering.hpp"
#include "lang/document.hpp"

namespace mote::compiler {

// Lowers the document and all that it includes. Each emitter's lowering is handed to `finish`, in
// document order and while there is no error, so the result has everything but emitters, tables,
// textures and meshes.
graph::Effect lower_effect(const lang::Document& document, Assets& assets, Flipbooks& flipbooks,
                           Texts& texts, lang::Budget& budget, lang::Diagnostics& diagnostics,
                           const std::function<void(EmitterLowering&)>& finish);

}  // namespace mote::compiler
