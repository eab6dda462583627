#include "compiler/lowering/turning.hpp"

namespace mote::compiler {

using graph::Contact;
using graph::Input;
using graph::Sink;

Scalar lower_spin(Job& job, Newborn& newborn, const Course& course) {
    Arena& arena = job.arena();
    const Scalar spin = at_birth(newborn.property(Property::Spin)[0]);
    if (spin.bounds().is(0)) return spin;
    if (job.draft.emitter.colliders.empty())
        return wrap_phase(spin * input(arena, Input::Elapsed), degrees_of_a_hundred_turns);

    const std::uint32_t column = job.draft.next_column();
    const Scalar before = job.draft.add_column(constant(arena, 0));
    const Scalar spun =
        less(course.contact, Contact::resting) * input(arena, Input::StepElapsed) * spin + before;
    job.draft.step.set(Sink::Column,
                       arena.has_long_lives ? spun - 360 * floor(spun / 360 + 0.5) : spun, column);
    return spun;
}

Vector lower_heading(Job& job, Newborn& newborn, const Course& course) {
    const Vector now = Living(job, newborn, course.now).drawn_velocity();
    if (!course.can_come_to_rest) return now;
    const auto unless_at_rest = [&](Vector velocity, Vector last) {
        constexpr double least_speed = 1e-4;
        const Scalar is_slow = less(dot(velocity, velocity), least_speed * least_speed);
        return select(max(is_slow, less(Contact::resting, course.contact)), last, velocity);
    };
    const Vector launch = at_birth(
        job.effect_to_storage().apply_to_vector(newborn.builtin(lang::Builtin::Velocity).vector()));
    if (!course.is_stepped) return unless_at_rest(now, launch);

    const std::uint32_t column = job.draft.next_column();
    const Vector last = job.draft.add_columns(launch);
    job.draft.step.set(Sink::Column,
                       unless_at_rest(Living(job, newborn, course.at_step).drawn_velocity(), last),
                       column);
    return unless_at_rest(now, last);
}

}  // namespace mote::compiler
