// What the parts of one emitter's lowering share.
#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/ir/draft.hpp"
#include "compiler/lowering/site.hpp"

namespace mote::compiler {

struct Job {
    const Scope& scope;
    const Element& system;
    const Element& emitter;
    Path system_path, path;
    graph::Effect& effect;  // its step is set; lowering adds its triggers
    Assets& assets;
    lang::Diagnostics& diagnostics;
    Draft draft{};

    Arena& arena() const { return *draft.arena; }
    bool is_local() const {
        return emitter.keyword<lang::Space>(Property::Space) == lang::Space::Local;
    }

    // For the emitter's own terms of the emitter stage.
    Site site(double time_shift = 0) const;
    Site particle_site(lang::Stage stage, Subject& particle) const;

    // Where the shape stands, in the effect's frame.
    Vector place(double time_shift = 0) const;

    // Particles are stored in the world's frame, or in local space in the effect's.
    Frame effect_to_storage() const {
        return is_local() ? Frame::identity(arena()) : site().frame();
    }
    Frame storage_to_world() const {
        return is_local() ? site().frame() : Frame::identity(arena());
    }

    // The element whose Gravity, Drag or Wind holds.
    const Element& source_of(Property medium) const {
        return emitter.given(medium) ? emitter : system;
    }
};

}  // namespace mote::compiler
