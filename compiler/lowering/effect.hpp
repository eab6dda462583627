#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/ir/draft.hpp"
#include "compiler/lowering/job.hpp"
#include "lang/document.hpp"

namespace mote::compiler {

// Lowers the document and all that it includes. Each emitter's job is handed to `finish`, in
// document order and while there is no error, so the result has everything but emitters, tables,
// textures and meshes.
graph::Effect lower_effect(const lang::Document& document, Assets& assets,
                           lang::Diagnostics& diagnostics, const std::function<void(Job&)>& finish);

}  // namespace mote::compiler
