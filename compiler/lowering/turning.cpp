#include "compiler/lowering/stages.hpp"

namespace mote::compiler {

using graph::Contact;
using graph::Input;
using graph::Sink;

Scalar lower_spin(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory) {
    Arena& arena = lowering.arena();
    const Scalar spin = at_birth(newborn.property(Property::Spin)[0]);
    if (spin.bounds().is(0)) return spin;
    if (lowering.draft.emitter.colliders.empty())
        return wrap_phase(spin * input(arena, Input::Elapsed), degrees_of_a_hundred_turns);

    const std::uint32_t column = lowering.draft.next_column();
    const Scalar before = lowering.draft.add_column(constant(arena, 0));
    const Scalar spun =
        less(trajectory.contact, Contact::resting) * input(arena, Input::StepElapsed) * spin +
        before;
    add_output(lowering.draft.emitter.step, Sink::Column,
               arena.has_long_lives ? spun - 360 * floor(spun / 360 + 0.5) : spun, column);
    return spun;
}

Vector lower_heading(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory) {
    const Vector now = Living(lowering, newborn, trajectory.now).drawn_velocity();
    if (!trajectory.can_come_to_rest) return now;
    const auto unless_at_rest = [&](Vector velocity, Vector last) {
        constexpr double least_speed = 1e-4;
        const Scalar is_slow = less(dot(velocity, velocity), least_speed * least_speed);
        return select(max(is_slow, less(Contact::resting, trajectory.contact)), last, velocity);
    };
    const Vector launch = at_birth(lowering.effect_to_storage().apply_to_vector(
        newborn.builtin(lang::Builtin::Velocity).vector()));
    if (!trajectory.is_stepped) return unless_at_rest(now, launch);

    const std::uint32_t column = lowering.draft.next_column();
    const Vector last = lowering.draft.add_columns(launch);
    add_output(lowering.draft.emitter.step, Sink::Column,
               unless_at_rest(Living(lowering, newborn, trajectory.at_step).drawn_velocity(), last),
               column);
    return unless_at_rest(now, last);
}

}  // namespace mote::compiler
