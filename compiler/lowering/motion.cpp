#include "compiler/lowering/motion.hpp"

#include <algorithm>

#include "compiler/lowering/forces.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Op;
using graph::Sink;

// dv/dt = pull - rate v, on each axis of the storage frame.
struct Medium {
    Vector pull, rate;
    Vector kick;  // gravity that reads the position or velocity, and so is applied as a force is
};

// The exact solution over some time: v' = v kept + pull reach, and x' = x + v reach + pull fall.
struct Glide {
    Scalar kept, reach;
    Scalar fall_shape, fall_scale;  // apart, so that the pull can join the one that is uniform

    Glide(Scalar rate, Scalar time) {
        if (rate.bounds().is(0)) {
            kept = constant(time.arena(), 1);
            reach = time;
            fall_shape = time * time;
            fall_scale = constant(time.arena(), 0.5);
            return;
        }
        // The formulas hold down to any rate but 0, and one this small cannot be told from 0.
        const Scalar k = clamp(rate, 1e-9, 1e15);
        const Scalar decayed = apply(Op::Decay, {k * time});
        kept = exp(-(k * time));
        reach = decayed * (1 / k);
        // The plain difference loses digits that only a small rate would magnify.
        fall_shape =
            k.bounds().low >= 0.25 ? k * time - decayed : apply(Op::DecayTail, {k * time, decayed});
        fall_scale = (1 / k) * (1 / k);
    }
};

State glide(const State& from, const Medium& medium, Scalar time) {
    State to;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const Glide terms(medium.rate[axis], time);
        const Scalar pull = medium.pull[axis];
        to.position[axis] = from.velocity[axis] * terms.reach + from.position[axis] +
                            pull * terms.fall_scale * terms.fall_shape;
        to.velocity[axis] = from.velocity[axis] * terms.kept + pull * terms.reach;
    }
    return to;
}

class MotionLowering {
public:
    MotionLowering(Job& job, Newborn& newborn)
        : job_(job), draft_(job.draft), arena_(job.arena()), newborn_(newborn) {}

    State lower() {
        // A first look, to learn what the motion depends on. Its nodes are left unused.
        const Vector unknown = input_vector(arena_, Input::Column);
        Living anywhere(job_, newborn_, {unknown, unknown});
        const Influence influence = lower_forces(job_, anywhere);
        Medium medium = medium_at(anywhere);
        warn_of_idle_wind(anywhere, medium);

        const bool is_steady = (medium.pull.dependence() | medium.rate.dependence()).lasts_a_life();
        if (is_steady && !influence.force && !influence.speed_limit && medium.kick.is_zero()) {
            const State now = glide(at_launch(), medium, input(arena_, Input::Elapsed));
            Living particle(job_, newborn_, now);
            if (const auto kill = lower_forces(job_, particle).kill)
                draft_.step.set(Sink::Kill, *kill);
            return now;
        }
        // A speed limit changes the pull, for each particle in its own way.
        if (influence.speed_limit && !medium.pull.is_zero()) medium.pull = unknown;
        return lower_steps(medium);
    }

private:
    State at_launch() {
        const Frame frame = job_.effect_to_storage();
        const Vector position =
            job_.emitter.flag(Property::Attach)
                ? frame.apply_to_vector(newborn_.property(Property::PositionOffset).vector())
                : frame.apply_to_point(newborn_.builtin(lang::Builtin::Position).vector());
        return {
            at_birth(position),
            at_birth(frame.apply_to_vector(newborn_.builtin(lang::Builtin::Velocity).vector()))};
    }

    // Gravity and wind keep the world's directions, and grow with the effect.
    Vector in_world_directions(Property property, const Living& particle) const {
        const Vector given = lower_vector(job_.source_of(property), property, particle.site());
        if (given.is_zero()) return constant(arena_, 0, 0);
        return job_.storage_to_world().undo_for_vector(given * abs(job_.site().frame().scale));
    }

    Medium medium_at(Living& particle) const {
        const Scalar mobile = 1 - particle.from_birth(Property::IsAnchor);
        const Vector zero = constant(arena_, 0, 0);
        const Vector drag =
            lower_vector(job_.source_of(Property::Drag), Property::Drag, particle.site());
        const Vector rate = drag.is_zero() ? zero : drag / particle.from_birth(Property::Mass);
        const Vector blown =
            drag.is_zero() ? zero : rate * in_world_directions(Property::Wind, particle);
        const Vector gravity = in_world_directions(Property::Gravity, particle);
        const bool kicks = gravity.dependence().includes(Dependence::Motion);
        const Vector pull = ((kicks ? zero : gravity) + blown) * mobile;
        return {{or_zero(pull.x), or_zero(pull.y)}, rate, kicks ? gravity : zero};
    }

    Scalar or_zero(Scalar value) const {
        return value.bounds().is(0) ? constant(arena_, 0) : value;
    }

    State lower_steps(const Medium& sketch) {
        const State launch = at_launch();
        State stored;
        Medium held = sketch;
        for (std::size_t axis = 0; axis < axes; ++axis) {
            stored.position[axis] = draft_.add_column(launch.position[axis]);
            stored.velocity[axis] = draft_.add_column(launch.velocity[axis]);
            held.pull[axis] = hold(sketch.pull[axis]);
            held.rate[axis] = axis > 0 && sketch.rate[axis] == sketch.rate[0]
                                  ? held.rate[0]
                                  : hold(sketch.rate[axis]);
        }
        const State now = glide(stored, held, input(arena_, Input::StepElapsed));

        Living particle(job_, newborn_, now);
        const Influence influence = lower_forces(job_, particle);
        Medium next = medium_at(particle);
        Vector velocity = kicked(particle, influence, next);
        if (influence.speed_limit) velocity = limit_speed(velocity, *influence.speed_limit, next);

        for (std::size_t axis = 0; axis < axes; ++axis) {
            renew(stored.position[axis], now.position[axis]);
            renew(stored.velocity[axis], velocity[axis]);
            renew(held.pull[axis], next.pull[axis]);
            if (axis == 0 || held.rate[axis] != held.rate[0])
                renew(held.rate[axis], next.rate[axis]);
        }
        if (influence.kill) draft_.step.set(Sink::Kill, *influence.kill);
        return now;
    }

    Vector kicked(Living& particle, const Influence& influence, const Medium& medium) const {
        const Scalar time =
            input(arena_, Input::StepLength) * (1 - particle.from_birth(Property::IsAnchor));
        const Vector velocity = particle.state().velocity + medium.kick * time;
        if (!influence.force) return velocity;
        return job_.effect_to_storage().apply_to_vector(*influence.force) *
                   (time / particle.from_birth(Property::Mass)) +
               velocity;
    }

    // Limits the speed at both ends of the coming glide, and so all along it.
    Vector limit_speed(Vector velocity, Scalar most, Medium& medium) const {
        const Frame frame = job_.effect_to_storage();
        const auto excess = [&](Vector v) {
            const Scalar speed = length(frame.undo_for_vector(v));
            return v * (max(speed - most, 0) / speed);
        };
        const Vector limited = velocity - excess(velocity);
        if (medium.pull.is_zero()) return limited;
        const Scalar time = input(arena_, Input::StepLength);
        const Vector too_much = excess(glide({limited, limited}, medium, time).velocity);
        for (std::size_t axis = 0; axis < axes; ++axis) {
            medium.pull[axis] =
                medium.pull[axis] - too_much[axis] / Glide(medium.rate[axis], time).reach;
        }
        return limited;
    }

    // Something that keeps, through a step, the value that this had as the step began.
    Scalar hold(Scalar value) {
        if (value.dependence().lasts_a_life()) return value;
        if (value.dependence().per_particle()) return draft_.add_column(constant(arena_, 0));
        return input(arena_, Input::Held, draft_.emitter.held++);
    }

    void renew(Scalar holder, Scalar value) {
        const Node node = holder.node();
        if (node.reads(Input::Column)) draft_.step.set(Sink::Column, value, node.input().index);
        if (node.reads(Input::Held)) draft_.latch.set(Sink::Held, value, node.input().index);
    }

    void warn_of_idle_wind(const Living& particle, const Medium& medium) const {
        // A system's wind may be meant for another of its emitters.
        const Element& source = job_.source_of(Property::Wind);
        const auto has_drag = [](const Element& child) { return child.given(Property::Drag); };
        if (&source == &job_.system && std::ranges::any_of(source.children, has_drag)) return;
        if (!medium.rate.is_zero() || in_world_directions(Property::Wind, particle).is_zero())
            return;
        job_.diagnostics.report(lang::Code::NoEffect, source.find(Property::Wind)->name,
                                "Wind does nothing without Drag", "add some, such as Drag=\"1\"");
    }

    Job& job_;
    Draft& draft_;
    Arena& arena_;
    Newborn& newborn_;
};

}  // namespace

State lower_motion(Job& job, Newborn& newborn) { return MotionLowering(job, newborn).lower(); }

}  // namespace mote::compiler
