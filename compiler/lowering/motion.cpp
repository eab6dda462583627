#include "compiler/lowering/crowds.hpp"

#include <algorithm>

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
    for (std::size_t axis = 0; axis < from.position.size(); ++axis) {
        const Glide terms(medium.rate[axis], time);
        const Scalar pull = medium.pull[axis];
        to.position[axis] = from.velocity[axis] * terms.reach + from.position[axis] +
                            pull * terms.fall_scale * terms.fall_shape;
        to.velocity[axis] = from.velocity[axis] * terms.kept + pull * terms.reach;
    }
    return to;
}

// The state that the step program stores.
struct Stepped {
    State state;
    Vector residue;  // see graph::Body
};

// Like `glide`. What the sum's rounding loses is kept, and joins the next step's move.
Stepped glide(const Stepped& from, const Medium& medium, Scalar time) {
    Stepped to{glide(from.state, medium, time), from.residue};
    for (std::size_t axis = 0; axis < to.residue.size(); ++axis) {
        const Glide terms(medium.rate[axis], time);
        const Scalar start = from.state.position[axis];
        const Scalar move = from.state.velocity[axis] * terms.reach + from.residue[axis] +
                            medium.pull[axis] * terms.fall_scale * terms.fall_shape;
        to.state.position[axis] = start + move;
        to.residue[axis] = move - (to.state.position[axis] - start);
    }
    return to;
}

class MotionLowering {
public:
    MotionLowering(EmitterLowering& lowering, Newborn& newborn)
        : lowering_(lowering),
          draft_(lowering.draft),
          arena_(lowering.arena()),
          newborn_(newborn),
          collides_(!colliders_of(lowering).empty()),
          is_linked_(draft_.emitter.springs.has_value()) {}

    Trajectory lower() {
        if (lowering_.is_follower()) add_follower();
        join_crowds(lowering_);
        // A first look, to learn what the motion depends on. Its nodes are left unused.
        const Vector unknown = input_vector(arena_, Input::Column);
        Living anywhere(lowering_, newborn_, {unknown, unknown});
        const Influence influence = lower_forces(lowering_, anywhere);
        Medium medium = medium_at(anywhere);
        warn_of_idle_wind(anywhere, medium);

        const bool is_steady = (medium.pull.dependence() | medium.rate.dependence()).is_steady();
        if (is_steady && !influence.force && !influence.speed_limit && medium.kick.is_zero() &&
            !collides_ && !lands()) {
            const State now = glide(at_launch(), medium, input(arena_, Input::Elapsed));
            add_rescale(medium);
            Living particle(lowering_, newborn_, now);
            if (const auto kill = lower_forces(lowering_, particle).kill)
                add_output(draft_.emitter.step, Sink::Kill, *kill);
            return {now, now, constant(arena_, 0), false, can_drag_to_rest(medium)};
        }
        // A speed limit or a liquid changes the pull, for each particle in its own way.
        if ((influence.speed_limit && !medium.pull.is_zero()) || draft_.emitter.liquid() != nullptr)
            medium.pull = unknown;
        Trajectory trajectory = lower_steps(medium);
        trajectory.can_come_to_rest = collides_ || influence.speed_limit ||
                                      draft_.emitter.liquid() != nullptr ||
                                      can_drag_to_rest(medium);
        return trajectory;
    }

private:
    bool lands() const { return is_linked_ || !draft_.emitter.crowds.empty(); }

    void add_follower() {
        graph::Follower& columns = draft_.emitter.follower.emplace();
        columns.leader = draft_.next_column();
        draft_.add_column(constant_bits(arena_, 0));
        for (const auto& [first, slot] : {std::pair{&columns.place, graph::Inherited::position},
                                          {&columns.base, graph::Inherited::position},
                                          {&columns.velocity, graph::Inherited::velocity}}) {
            *first = draft_.next_column();
            draft_.add_columns(input_vector(arena_, Input::Parent, slot));
        }
    }

    // Gravity and wind grow with the effect, and storing its scale would cost every particle.
    void add_rescale(const Medium& medium) {
        if (lowering_.is_local() || lowering_.is_attached()) return;
        const Vector launch = at_launch().position;
        for (std::uint32_t axis = 0; axis < arena_.axes(); ++axis) {
            if (!medium.pull[axis].dependence().includes(Dependence::Scale)) continue;
            const Glide terms(medium.rate[axis], input(arena_, Input::Elapsed));
            add_output(draft_.emitter.rescale, Sink::Launch, launch[axis], axis);
            add_output(draft_.emitter.rescale, Sink::Fall,
                       medium.pull[axis] * terms.fall_scale * terms.fall_shape, axis);
        }
    }

    // So slow that a float no longer has its direction.
    bool can_drag_to_rest(const Medium& medium) const {
        return sum(medium.rate).bounds().high * graph::to_seconds(draft_.emitter.longest_life) > 40;
    }

    State at_launch() {
        const Frame frame = lowering_.effect_to_storage();
        Vector position =
            lowering_.is_attached()
                ? frame.apply_to_vector(newborn_.property(Property::PositionOffset).vector())
                : frame.apply_to_point(newborn_.builtin(lang::Builtin::Position).vector());
        if (lowering_.is_follower())
            position = position - input_vector(arena_, Input::Parent, graph::Inherited::position);
        if (lowering_.emitter.kind() == lang::Kind::BranchEmitter) {
            position = select(newborn_.is_descendant(),
                              frame.apply_to_vector(newborn_.from_parent()), position);
        }
        return {
            at_birth(position),
            at_birth(frame.apply_to_vector(newborn_.builtin(lang::Builtin::Velocity).vector()))};
    }

    // Gravity and wind keep the world's directions, and grow with the effect.
    Vector in_world_directions(Property property, const Living& particle) const {
        const Vector given =
            lower_vector(lowering_.source_of(property), property, particle.context());
        if (given.is_zero()) return filled(arena_, 0);
        return lowering_.storage_to_world().undo_for_vector(given *
                                                            abs(lowering_.context().frame().scale));
    }

    Medium medium_at(Living& particle) const {
        const Scalar mobile = 1 - particle.from_birth(Property::IsAnchor);
        const Vector zero = filled(arena_, 0);
        const Vector drag =
            lower_vector(lowering_.source_of(Property::Drag), Property::Drag, particle.context());
        const Vector rate = drag.is_zero() ? zero : drag / particle.from_birth(Property::Mass);
        const Vector blown =
            drag.is_zero() ? zero : rate * in_world_directions(Property::Wind, particle);
        const Vector gravity = in_world_directions(Property::Gravity, particle);
        const bool kicks = gravity.dependence().includes(Dependence::Motion);
        const Vector pull = ((kicks ? zero : gravity) + blown) * mobile;
        return {pull.each([&](std::uint32_t axis) { return or_zero(pull[axis]); }), rate,
                kicks ? gravity : zero};
    }

    Scalar or_zero(Scalar value) const {
        return value.bounds().is(0) ? constant(arena_, 0) : value;
    }

    Trajectory lower_steps(const Medium& sketch) {
        graph::Body& body = draft_.emitter.body;
        const State launch = at_launch();
        State stored;
        body.position = draft_.next_column();
        stored.position = draft_.add_columns(launch.position);
        body.velocity = draft_.next_column();
        stored.velocity = draft_.add_columns(launch.velocity);
        body.contact = draft_.next_column();
        const Scalar contact =
            collides_ ? draft_.add_column(constant(arena_, 0)) : constant(arena_, 0);
        body.residue = draft_.next_column();
        const Stepped start{stored, draft_.add_columns(filled(arena_, 0))};
        const Medium held = hold(sketch);

        // Near a collider the runtime keeps the columns up to date itself.
        Stepped now = glide(start, held, input(arena_, Input::StepElapsed));
        if (collides_) {
            now = {{select(contact, stored.position, now.state.position),
                    select(contact, stored.velocity, now.state.velocity)},
                   select(contact, start.residue, now.residue)};
        }
        Trajectory trajectory{now.state, now.state, contact, true, false};
        std::optional<Vector> tension;
        if (is_linked_) tension = link(trajectory, start, now.residue, launch);
        if (lands() && !is_linked_) land(trajectory, start, now.residue);

        Living particle(lowering_, newborn_, trajectory.at_step);
        const Influence influence = lower_forces(lowering_, particle);
        Medium next = medium_at(particle);
        Vector velocity = kicked(particle, influence, next);
        if (tension)
            velocity = *tension * (input(arena_, Input::StepLength) * mobility_) + velocity;
        const Scalar is_stuck =
            can_stick() ? less(graph::Contact::resting, contact) : constant(arena_, 0);
        const StepStart alone{{trajectory.at_step.position, velocity},
                              next.pull,
                              next.rate,
                              filled(arena_, 0),
                              is_stuck};
        const std::optional<Scalar> wall_margin = lower_meetings(lowering_, particle, alone);
        const std::optional<LiquidMotion> liquid = lower_liquid_motion(lowering_);
        if (liquid) {
            velocity = velocity + liquid->kick;
            next.pull = next.pull + liquid->pull;
        }
        if (influence.speed_limit) velocity = limit_speed(velocity, *influence.speed_limit, next);
        if (collides_) {
            const bool is_kicked = influence.force || tension || liquid || !next.kick.is_zero();
            const Vector kick =
                is_kicked ? velocity - trajectory.at_step.velocity : filled(arena_, 0);
            velocity = select(is_stuck, filled(arena_, 0), velocity);
            renew(contact, contact * is_stuck);
            lower_colliders(
                lowering_, particle,
                {{trajectory.at_step.position, velocity}, next.pull, next.rate, kick, is_stuck},
                alone, wall_margin);
        }

        for (std::size_t axis = 0; axis < velocity.size(); ++axis) {
            renew(stored.position[axis], trajectory.at_step.position[axis]);
            if (!lands()) renew(start.residue[axis], now.residue[axis]);
            renew(stored.velocity[axis], velocity[axis]);
            renew(held.pull[axis], next.pull[axis]);
            if (axis == 0 || held.rate[axis] != held.rate[0])
                renew(held.rate[axis], next.rate[axis]);
        }
        if (influence.kill) add_output(draft_.emitter.step, Sink::Kill, *influence.kill);
        return trajectory;
    }

    // Makes the land program finish the last step's motion, so that the step program starts from
    // the columns.
    void land(Trajectory& trajectory, const Stepped& start, Vector residue) {
        const graph::Body& body = draft_.emitter.body;
        add_output(draft_.emitter.land, Sink::Column, residue, body.residue.value());
        add_output(draft_.emitter.land, Sink::Column, trajectory.now.position, body.position);
        add_output(draft_.emitter.land, Sink::Column, trajectory.now.velocity, body.velocity);
        trajectory.at_step = start.state;
    }

    // Likewise with springs. Returns the force that the runtime measures between the two programs.
    Vector link(Trajectory& trajectory, const Stepped& start, Vector residue, const State& launch) {
        graph::Body& body = draft_.emitter.body;
        body.drift = draft_.next_column();
        const Vector drift = draft_.add_columns(launch.velocity);
        body.force = draft_.next_column();
        const Vector tension = draft_.add_columns(filled(arena_, 0));
        lower_springs(lowering_, newborn_);
        mobility_ = input(arena_, Input::Column, body.spring + graph::SpringField::mobility);

        State& now = trajectory.now;
        if (lowering_.emitter.flag(Property::Attach)) {
            const Living anchor(lowering_, newborn_, now);
            const Vector offset = at_birth(lowering_.effect_to_storage().apply_to_vector(
                newborn_.property(Property::PositionOffset).vector()));
            now.position = select(mobility_, now.position, anchor.attachment_point() + offset);
        }
        const Scalar elapsed = input(arena_, Input::StepElapsed);
        const Vector moved = (now.position - start.state.position) + (residue - start.residue);
        const Vector mean = select(trajectory.contact, now.velocity, moved * (1 / elapsed));
        land(trajectory, start, residue);
        add_output(draft_.emitter.land, Sink::Column, select(elapsed, mean, drift), body.drift);
        now.velocity = drift;
        return tension;
    }

    bool can_stick() const {
        return std::ranges::any_of(colliders_of(lowering_), [](const PlacedCollider& collider) {
            return collider.element->keyword<graph::Response>(Property::Response) ==
                   graph::Response::Stick;
        });
    }

    Vector kicked(Living& particle, const Influence& influence, const Medium& medium) const {
        const Scalar time =
            input(arena_, Input::StepLength) * (1 - particle.from_birth(Property::IsAnchor));
        const Vector velocity = particle.state().velocity + medium.kick * time;
        if (!influence.force) return velocity;
        return lowering_.effect_to_storage().apply_to_vector(*influence.force) *
                   (time / particle.from_birth(Property::Mass)) +
               velocity;
    }

    // Limits the speed at both ends of the coming glide, and so all along it.
    Vector limit_speed(Vector velocity, Scalar most, Medium& medium) const {
        const Frame frame = lowering_.effect_to_storage();
        const auto excess = [&](Vector v) {
            const Scalar speed = length(frame.undo_for_vector(v));
            return v * (max(speed - most, 0) / speed);
        };
        const Vector limited = velocity - excess(velocity);
        if (medium.pull.is_zero()) return limited;
        const Scalar time = input(arena_, Input::StepLength);
        const Vector too_much = excess(glide(State{limited, limited}, medium, time).velocity);
        for (std::size_t axis = 0; axis < velocity.size(); ++axis) {
            medium.pull[axis] =
                medium.pull[axis] - too_much[axis] / Glide(medium.rate[axis], time).reach;
        }
        return limited;
    }

    // Something that keeps, through a step, the value that this had as the step began.
    Scalar hold(Scalar value) {
        if (value.dependence().is_steady()) return value;
        if (value.dependence().per_particle()) return draft_.add_column(constant(arena_, 0));
        return input(arena_, Input::Held, draft_.emitter.held++);
    }

    Medium hold(const Medium& sketch) {
        Medium held = sketch;
        for (std::size_t axis = 0; axis < sketch.pull.size(); ++axis) {
            held.pull[axis] = hold(sketch.pull[axis]);
            held.rate[axis] = axis > 0 && sketch.rate[axis] == sketch.rate[0]
                                  ? held.rate[0]
                                  : hold(sketch.rate[axis]);
        }
        return held;
    }

    void renew(Scalar holder, Scalar value) {
        const Node node = holder.node();
        if (node.reads(Input::Column))
            add_output(draft_.emitter.step, Sink::Column, value, node.input().index);
        if (node.reads(Input::Held))
            add_output(draft_.emitter.latch, Sink::Held, value, node.input().index);
    }

    void warn_of_idle_wind(const Living& particle, const Medium& medium) const {
        // A system's wind may be meant for another of its emitters.
        const Element& source = lowering_.source_of(Property::Wind);
        if (&source == &lowering_.system && source.has_child_given(Property::Drag)) return;
        if (!medium.rate.is_zero() || in_world_directions(Property::Wind, particle).is_zero())
            return;
        lowering_.diagnostics.report(lang::Code::NoEffect, source.find(Property::Wind)->name,
                                     "Wind does nothing without Drag",
                                     "add some, such as Drag=\"1\"");
    }

    EmitterLowering& lowering_;
    Draft& draft_;
    Arena& arena_;
    Newborn& newborn_;
    bool collides_, is_linked_;
    Scalar mobility_;  // with springs
};

}  // namespace

Trajectory lower_motion(EmitterLowering& lowering, Newborn& newborn) {
    return MotionLowering(lowering, newborn).lower();
}

}  // namespace mote::compiler
