#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/ir/draft.hpp"
#include "compiler/lowering/job.hpp"
#include "lang/document.hpp"

namespace mote::compiler {

// Lowers the document and all that it includes. Each emitter is handed to `finish` as a draft, in
// document order, so the result has everything but emitters, tables and textures.
// `visit`, if there is one, sees each emitter's job just before that.
graph::Effect lower_effect(const lang::Document& document, Assets& assets,
                           lang::Diagnostics& diagnostics, const std::function<void(Draft)>& finish,
                           const std::function<void(const Job&)>& visit = {});

}  // namespace mote::compiler
