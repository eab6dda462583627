#include "compiler/lowering/living.hpp"

#include "compiler/ir/derivative.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {

using graph::Input;
using lang::Builtin;

Living::Living(const EmitterLowering& lowering, Newborn& newborn, State state)
    : lowering_(lowering),
      newborn_(newborn),
      context_(lowering.particle_context(lang::Stage::Live, *this)),
      state_(state) {
    if (lowering.is_attached()) state_.position = state.position + attachment_point();
    if (const auto& follower = lowering.draft.emitter.follower)
        state_.position =
            state.position + input_vector(context_.arena, Input::Column, follower->place);
}

Vector Living::attachment_point() const {
    return lowering_.effect_to_storage().apply_to_point(lowering_.place() + newborn_.shape().point);
}

// Particles that stay behind the effect do not swing round when it turns.
Vector Living::offset() const {
    return lowering_.effect_to_storage().as_at_birth().apply_to_vector(
        lower_vector(lowering_.emitter, Property::Offset, context_));
}

Vector Living::drawn_velocity() const {
    const Vector drift =
        rate_of_change(lowering_.is_attached() ? offset() + attachment_point() : offset());
    const Vector own = drift.is_zero() ? state_.velocity : state_.velocity + drift;
    const auto& follower = lowering_.draft.emitter.follower;
    return follower ? own + input_vector(context_.arena, Input::Column, follower->velocity) : own;
}

Quantity Living::builtin(Builtin name) {
    const Frame frame = lowering_.effect_to_storage();
    switch (name) {
        case Builtin::Age: return age();
        case Builtin::Life: return life();
        case Builtin::T:
            if (newborn_.lives_forever()) return context_.number(0);
            return from_birth(Property::Age).bounds().is(0) ? input(context_.arena, Input::Progress)
                                                            : clamp(age() / life(), 0, 1);
        case Builtin::Position: return frame.undo_for_point(state_.position);
        case Builtin::Velocity: return frame.undo_for_vector(state_.velocity);
        case Builtin::Speed: return length(frame.undo_for_vector(state_.velocity));
        case Builtin::Origin:
            return frame.undo_for_point(at_birth(frame.apply_to_point(lowering_.place())));
        case Builtin::Neighbors: return neighbors();
        default: return at_birth(newborn_.builtin(name));
    }
}

Scalar Living::neighbors() const {
    const std::vector<graph::Crowd>& crowds = lowering_.draft.emitter.crowds;
    if (!crowds.empty()) return input(context_.arena, Input::Column, crowds.back().neighbors());
    if (!lowering_.diagnostics.has_errors())
        lowering_.diagnostics.report(lang::Code::UnknownName, lowering_.emitter.span,
                                     "this emitter reads 'neighbors', but nothing looks for them",
                                     "add a Flock, a Fluid, or <Neighbors Radius=\"20\"/>");
    return context_.number(0);
}

Scalar Living::age() { return input(context_.arena, Input::Elapsed) + from_birth(Property::Age); }

// The runtime keeps each particle's lifetime anyway, so where that is the life it needs no column.
Scalar Living::life() {
    const Scalar given = newborn_.builtin(Builtin::Life)[0];
    if (lowering_.draft.emitter.shortest_life == 0 && lowering_.emitter.given(Property::GrowTime) &&
        from_birth(Property::Age).bounds().is(0)) {
        return input(context_.arena, Input::Lifetime);
    }
    if (given.dependence().is_constant() || !from_birth(Property::Age).bounds().is(0))
        return at_birth(given);
    return {context_.arena,
            context_.arena.add(Node::of_input({Input::Lifetime}, graph::Type::Float),
                               given.bounds(), given.usual())};
}

namespace {

void bound_lifetime(EmitterLowering& lowering, Newborn& newborn) {
    graph::Emitter& emitter = lowering.draft.emitter;
    if (newborn.lives_forever()) {
        emitter.shortest_life = emitter.longest_life = graph::forever;
        return;
    }
    const Scalar lifetime =
        newborn.property(Property::LifeSpan)[0] - newborn.property(Property::Age)[0];
    const auto to_flicks = [](double seconds) {
        return graph::to_flicks(graph::intended(seconds));
    };
    // A tree's later generations have only what is left of its life.
    const bool grows = emitter.springs && emitter.springs->grow_time > 0;
    emitter.shortest_life = grows ? 0 : to_flicks(lifetime.bounds().low);
    // A life that only the property's range bounds is not one that time could be skipped by.
    const double most = lowering.emitter.find(Property::LifeSpan)->property->max;
    const bool is_open = !lifetime.dependence().is_constant() && lifetime.bounds().high >= most / 2;
    emitter.longest_life = is_open ? graph::forever : to_flicks(lifetime.bounds().high);
    if (emitter.shortest_life != emitter.longest_life)
        add_output(lowering.draft.emitter.spawn, graph::Sink::Lifetime, lifetime);
}

}  // namespace

void lower_lifetime(EmitterLowering& lowering, Newborn& newborn) {
    bound_lifetime(lowering, newborn);
    // Up to this age a float is right to a 500th of a frame.
    constexpr graph::Flicks long_life = 600 * graph::flicks_per_second;
    lowering.arena().has_long_lives = lowering.draft.emitter.longest_life > long_life;
}

}  // namespace mote::compiler
