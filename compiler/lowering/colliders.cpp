#include "compiler/lowering/stages.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Shape;
using graph::Sink;
using graph::SurfaceField;
using lang::Kind;

constexpr double least_half_extent = 1e-6;

Shape shape_of(Kind kind) {
    if (kind == Kind::PlaneCollider) return Shape::Plane;
    if (kind == Kind::HostCollider) return Shape::Host;
    return kind == Kind::BoxCollider ? Shape::Box : Shape::Ball;
}

class ColliderLowering {
public:
    ColliderLowering(EmitterLowering& lowering, const PlacedCollider& collider, Living& particle)
        : lowering_(lowering),
          arena_(lowering.arena()),
          element_(*collider.element),
          context_(particle.context().within(collider.path)),
          frame_(lowering.effect_to_storage()),
          shape_(shape_of(element_.kind())),
          is_inside_(element_.find(Property::Inside) != nullptr && element_.flag(Property::Inside)),
          first_field_(static_cast<std::uint32_t>(lowering.draft.emitter.colliders.size()) *
                       SurfaceField::count),
          velocity_(filled(arena_, 0)),
          jump_(velocity_) {
        shape_ == Shape::Host ? place_host() : place_shape(particle);
        // An attached particle's position is measured from its own point of the emitter's shape.
        if (lowering.is_attached()) centre_ = centre_ - particle.attachment_point();
    }

    void describe() {
        graph::Collider collider{shape_, element_.keyword<graph::Response>(Property::Response),
                                 is_inside_};
        if (shape_ == Shape::Host && element_.given(Property::Mask))
            collider.mask = static_cast<std::uint32_t>(element_.number(Property::Mask));
        lowering_.draft.emitter.colliders.push_back(collider);
        Program& step = lowering_.draft.emitter.step;
        add_unless_zero(step, Sink::Surface, centre_, first_field_ + SurfaceField::centre);
        for (std::uint32_t row = 0; row < rows_.size(); ++row)
            add_unless_zero(step, Sink::Surface, rows_[row],
                            first_field_ + SurfaceField::rows + 3 * row);
        add_unless_zero(step, Sink::Surface, velocity_, first_field_ + SurfaceField::velocity);
        add_unless_zero(step, Sink::Surface, jump_, first_field_ + SurfaceField::jump);
        const bool is_dead =
            lowering_.draft.emitter.liquid() != nullptr && !element_.given(Property::Restitution);
        add_output(step, Sink::Surface,
                   is_dead ? context_.number(0) : number(Property::Restitution),
                   first_field_ + SurfaceField::restitution);
        add_output(step, Sink::Surface, number(Property::Friction),
                   first_field_ + SurfaceField::friction);
        add_output(
            step, Sink::Surface,
            element_.given(Property::MinImpact) ? number(Property::MinImpact) : context_.number(-1),
            first_field_ + SurfaceField::min_impact);
    }

    // True for every particle that can touch it in this step, and for few others: the runtime
    // follows only those, one by one.
    Scalar is_near(const StepStart& start, std::optional<Scalar> margin = {}) const {
        if (shape_ == Shape::Host) return context_.number(1);
        const Scalar time = input(arena_, Input::StepLength) * 1.001;
        const State& state = start.state;
        Scalar slack = sum(abs(jump_)) + (sum(abs(centre_)) + 1) * 4e-6;
        if (margin) slack = slack + *margin;
        const Scalar fall = time * time / 2;
        if (shape_ != Shape::Plane) {
            return less(gap(state.position),
                        sum(abs(state.velocity)) * time +
                            (sum(abs(start.pull)) * fall + sum(abs(velocity_)) * time + slack));
        }
        // Drag slows each axis, but it turns the velocity only if it differs between them.
        const Vector inward = -normalize(rows_[0]);
        const Vector rate = start.rate;
        const auto closing = [&](Vector v) {
            if (rate.x == rate.y && rate.x == rate[rate.size() - 1]) return max(dot(inward, v), 0);
            return sum(v.each([&](std::uint32_t axis) { return max(inward[axis] * v[axis], 0); }));
        };
        const Scalar limit =
            dot(inward, centre_) -
            (closing(start.pull) * fall + max(-dot(inward, velocity_), 0) * time + slack);
        return less(limit, closing(state.velocity) * time + dot(inward, state.position));
    }

    Scalar is_moving() const { return less(0, sum(abs(velocity_)) + sum(abs(jump_))); }

private:
    Scalar number(Property property) const { return lower_number(element_, property, context_); }
    Vector vector(Property property) const { return lower_vector(element_, property, context_); }

    void place_host() {
        const Frame to_world = lowering_.storage_to_world();
        centre_ = to_world.undo_for_point(filled(arena_, 0));
        for (std::uint32_t row = 0; row < arena_.axes(); ++row) {
            rows_.push_back(centre_.each([&](std::uint32_t axis) {
                return to_world.axis(axis)[row] * to_world.scale[axis];
            }));
        }
        if (lowering_.is_local())
            velocity_ = -to_world.undo_for_vector(input_vector(arena_, Input::Travel));
    }

    void place_shape(Living& particle) {
        const double step = graph::to_seconds(lowering_.effect.step);
        TermContext later = context_;
        later.time_shift = step;
        const Vector now = vector(Property::Position);
        const Vector next = lower_vector(element_, Property::Position, later);
        const Vector own_velocity =
            (next == now ? velocity_ : (next - now) / step) + vector(Property::Velocity);
        centre_ = frame_.apply_to_point(now);
        velocity_ = frame_.apply_to_vector(own_velocity);
        if (!lowering_.is_local() && !lowering_.is_attached())
            velocity_ = velocity_ + input_vector(arena_, Input::Travel);
        Vector jump = jump_;
        if (now.dependence().includes(Dependence::Control) &&
            !(now + own_velocity).dependence().per_particle()) {
            jump = now - now.each([&](std::uint32_t axis) {
                return latch(now[axis] + own_velocity[axis] * step);
            });
        }
        // Each point of a box that has turned has jumped in its own way.
        if (const auto turned = turns_since_last_step()) {
            const Vector offset = particle.builtin(lang::Builtin::Position).vector() - now;
            jump = rotate(offset + jump, heading(*turned)) - offset;
        }
        // Neither a newborn nor the first step has seen it anywhere else.
        if (!jump.is_zero())
            jump_ = frame_.apply_to_vector(jump) *
                    (latch(context_.number(1)) * less(0, input(arena_, Input::StepElapsed)));

        if (shape_ == Shape::Plane)
            return rows_.push_back(frame_.apply_to_normal(vector(Property::Normal)));
        for (std::uint32_t axis = 0; axis < arena_.axes(); ++axis) {
            if (element_.kind() == Kind::CircleCollider && arena_.axes() == 3 && axis == 1)
                continue;
            const Vector own =
                shape_ == Shape::Ball
                    ? unit_axis(arena_, axis) / max(number(Property::Radius), least_half_extent)
                    : rotate(unit_axis(arena_, axis), heading(number(Property::Rotation) / 360)) /
                          max(vector(Property::Extent)[axis] / 2, least_half_extent);
            rows_.push_back(frame_.apply_to_normal(own));
        }
    }

    std::optional<Scalar> turns_since_last_step() {
        if (shape_ != Shape::Box) return std::nullopt;
        const Scalar turns = number(Property::Rotation) / 360;
        if (turns.dependence().is_steady() || turns.dependence().per_particle())
            return std::nullopt;
        const Scalar within_one = as_float(wrap_phase(turns, 1));
        return within_one - latch(within_one);
    }

    // What the value was as the last step began; 0 before the first.
    Scalar latch(Scalar value) {
        const std::uint32_t slot = lowering_.draft.emitter.held++;
        add_output(lowering_.draft.emitter.latch, Sink::Held, value, slot);
        return input(arena_, Input::Held, slot);
    }

    // No more than the distance to a ball's or box's surface; negative in the solid.
    Scalar gap(Vector position) const {
        const Vector offset = position - centre_;
        std::optional<Scalar> beyond;
        Scalar squared = context_.number(0);
        Scalar steepest = context_.number(0);
        for (const Vector& row : rows_) {
            const Scalar own = dot(row, offset);
            const Scalar past_face = (abs(own) - 1) * (1 / length(row));
            beyond = beyond ? max(*beyond, past_face) : past_face;
            squared = own * own + squared;
            steepest = max(steepest, length(row));
        }
        const Scalar outside =
            shape_ == Shape::Ball ? (sqrt(squared) - 1) * (1 / steepest) : beyond.value();
        // Far from the centre, a float's last bit is worth more.
        return (is_inside_ ? -outside : outside) - 4e-6 / steepest;
    }

    EmitterLowering& lowering_;
    Arena& arena_;
    const Element& element_;
    TermContext context_;
    Frame frame_;
    Shape shape_;
    bool is_inside_;
    std::uint32_t first_field_;
    Vector centre_, velocity_, jump_;
    std::vector<Vector> rows_;
};

}  // namespace

std::vector<PlacedCollider> colliders_of(const EmitterLowering& lowering) {
    std::vector<PlacedCollider> all;
    const auto add = [&all](const Element& collider, ElementPath path) {
        all.push_back({&collider, path});
    };
    if (lowering.is_follower()) return all;
    for_each_child(lowering.system, lang::Family::Collider, lowering.system_path, add);
    for_each_child(lowering.emitter, lang::Family::Collider, lowering.path, add);
    if (all.size() <= graph::limits::colliders) return all;
    lowering.diagnostics.report(
        lang::Code::Limit, all[graph::limits::colliders].element->span,
        fmt::format("at most {} colliders may act on an emitter", graph::limits::colliders),
        "let the game answer for them, with a HostCollider");
    return {};
}

void lower_colliders(EmitterLowering& lowering, Living& particle, const StepStart& step_start,
                     const StepStart& alone, std::optional<Scalar> wall_margin) {
    std::optional<Scalar> is_near;
    Scalar is_near_wall = constant(lowering.arena(), 0);
    Scalar is_moving = constant(lowering.arena(), 0);
    for (const PlacedCollider& collider : colliders_of(lowering)) {
        ColliderLowering collider_lowering(lowering, collider, particle);
        collider_lowering.describe();
        if (wall_margin)
            is_near_wall = max(is_near_wall, collider_lowering.is_near(alone, wall_margin));
        is_near = is_near ? max(*is_near, collider_lowering.is_near(step_start))
                          : collider_lowering.is_near(step_start);
        is_moving = max(is_moving, collider_lowering.is_moving());
    }
    Program& step = lowering.draft.emitter.step;
    for (graph::Crowd& crowd : lowering.draft.emitter.crowds) {
        if (crowd.kind != graph::Crowd::Kind::Liquid) continue;
        add_output(crowd.meet, Sink::Near, is_near_wall);
        std::ranges::copy_if(
            step.outputs, std::back_inserter(crowd.meet.outputs),
            [](const graph::Output& output) { return output.sink == Sink::Surface; });
    }
    add_output(step, Sink::Near,
               select(step_start.is_stuck, is_moving, is_near.value()) *
                   (1 - particle.from_birth(Property::IsAnchor)));
    add_unless_zero(step, Sink::Medium, step_start.pull, graph::MediumField::pull);
    add_unless_zero(step, Sink::Medium, step_start.rate, graph::MediumField::rate);
    add_unless_zero(step, Sink::Medium, step_start.kick, graph::MediumField::kick);
}

}  // namespace mote::compiler
