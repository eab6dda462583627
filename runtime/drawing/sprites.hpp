#pragma once

#include <mote/draw_list.hpp>

#include "runtime/drawing/stream_arena.hpp"
#include "runtime/simulation/instance.hpp"

namespace mote::drawing {

// One look of an emitter's live particles, oldest first. The emitter must have a texture.
Batch draw_sprites(const simulation::Instance& instance, const simulation::Emitter& emitter,
                   const simulation::Variants& look, simulation::Workspace& workspace,
                   Arenas& arenas);

}  // namespace mote::drawing
