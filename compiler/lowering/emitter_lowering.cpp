#include "compiler/lowering/emitter_lowering.hpp"

#include "compiler/ir/derivative.hpp"
#include "compiler/lowering/terms.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using graph::Input;

TermContext context_for(const EmitterLowering& lowering, Scalar identity, lang::Stage stage,
                        ParticleValues& particle) {
    TermContext context = lowering.context();
    // With one round, two seeds could give the same particles in another order.
    const Scalar second = hash(context.key, constant_bits(lowering.arena(), lowering.path.word(1)));
    context.key = hash(hash(identity, context.key), second);
    context.stage = stage;
    context.particle = &particle;
    return context;
}

}  // namespace

TermContext EmitterLowering::context(double time_shift) const {
    TermContext context = TermContext::of_instance(arena(), scope, path);
    context.emitter = &emitter;
    context.colors = emitter.keyword<lang::ColorInterpolation>(Property::ColorInterpolation);
    context.time_shift = time_shift;
    return context;
}

TermContext EmitterLowering::particle_context(lang::Stage stage, ParticleValues& particle) const {
    Scalar identity = input(arena(), emitter.is_child ? Input::Kin : Input::Id);
    if (emitter.is_child && draft.emitter.springs)
        identity = hash(hash(input(arena(), Input::Member), constant_bits(arena(), path.word(2))),
                        identity);
    return context_for(*this, identity, stage, particle);
}

TermContext EmitterLowering::group_context(ParticleValues& particle) const {
    if (!draft.emitter.springs) return particle_context(lang::Stage::Birth, particle);
    return context_for(*this,
                       hash(input(arena(), Input::Kin), constant_bits(arena(), path.word(3))),
                       lang::Stage::Birth, particle);
}

Vector EmitterLowering::velocity_in_world(Vector stored) const {
    const Vector moving = storage_to_world().apply_to_vector(stored);
    if (is_local() && scope.outer != nullptr)
        return moving + input_vector(arena(), Input::Travel) +
               rate_of_change(context().frame().origin);
    return is_local() || is_attached() ? moving + input_vector(arena(), Input::Travel) : moving;
}

glm::bvec2 EmitterLowering::mirrors() const {
    glm::bvec2 mirrored(false);
    for (const Scope* inner = &scope; inner->include != nullptr; inner = inner->outer) {
        const Vector scale = lower_vector(*inner->include, Property::Scale, context());
        mirrored.x ^= scale.x.bounds().low < 0;
        mirrored.y ^= scale.y.bounds().low < 0;
    }
    return mirrored;
}

Vector EmitterLowering::place(double time_shift) const {
    TermContext of_system = TermContext::of_instance(arena(), scope, system_path);
    of_system.time_shift = time_shift;
    const Vector centre = emitter.is_child ? lower_inherited({Term::Inherited::Position, 0},
                                                             lang::Type::Vector, context())
                                                 .vector()
                                           : lower_vector(system, Property::Position, of_system);
    return centre + lower_vector(emitter, Property::Position, context(time_shift));
}

}  // namespace mote::compiler
