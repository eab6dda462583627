// What the parts of one emitter's lowering share.
#pragma once

#include "compiler/assets/flipbooks.hpp"
#include "compiler/assets/texts.hpp"
#include "compiler/ir/draft.hpp"
#include "compiler/lowering/name_list.hpp"
#include "compiler/lowering/term_context.hpp"

namespace mote::compiler {

// An emitter or an Include that an event can name.
struct Sibling {
    std::uint32_t number;  // in the effect; an Include's is that of its nest
    const Element* element;
};
using Siblings = std::map<std::string, Sibling>;

// The names by which the game and an effect call to each other.
struct Signals {
    NameList triggers, events;
};

struct EmitterLowering {
    const Scope& scope;
    const Element& system;
    const Element& emitter;
    ElementPath system_path, path;
    const graph::Effect& effect;  // its step and axes are set
    Signals& signals;
    Assets& assets;
    Flipbooks& flipbooks;
    Texts& texts;
    lang::Diagnostics& diagnostics;
    const Siblings& siblings;
    Draft draft{effect.axes};

    Arena& arena() const { return *draft.arena; }
    bool is_local() const {
        return emitter.keyword<lang::Space>(Property::Space) == lang::Space::Local;
    }

    // With springs only the anchors follow the shape, which the motion sees to.
    bool is_attached() const { return emitter.flag(Property::Attach) && !draft.emitter.springs; }

    bool is_follower() const { return emitter.is_child && emitter.flag(Property::Follow); }

    // From the world's axes to those of its looks' places.
    Vector as_drawn(Vector v) const { return effect.is_top_down ? Vector{v.x, v.z - v.y, v.z} : v; }
    // A size in the world. What is smaller than a square of the effect's grid would flicker.
    Scalar as_drawn(Scalar size) const {
        return effect.grid ? select(less(0, size), max(size, effect.grid->size), 0) : size;
    }

    // For the emitter's own terms of the emitter stage.
    TermContext context(double time_shift = 0) const;
    TermContext particle_context(lang::Stage stage, ParticleValues& particle) const;
    // For what the members of a spring group share.
    TermContext group_context(ParticleValues& particle) const;

    // Where the shape stands, in the effect's frame.
    Vector place(double time_shift = 0) const;

    // Particles are stored in the world's frame, or in local space in the effect's.
    Frame effect_to_storage() const {
        return is_local() ? Frame::identity(arena()) : context().frame();
    }
    Frame storage_to_world() const {
        return is_local() ? context().frame() : Frame::identity(arena());
    }

    // From the frame that it is stored in, with the motion of whatever carries it.
    Vector velocity_in_world(Vector stored) const;

    // Whether the Includes around it mirror it, in x and in y.
    glm::bvec2 mirrors() const;

    // The element whose Gravity, Drag or Wind holds.
    const Element& source_of(Property medium) const {
        return emitter.given(medium) || is_follower() ? emitter : system;
    }
};

}  // namespace mote::compiler
