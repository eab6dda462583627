#include "compiler/lowering/newborn.hpp"

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using lang::Builtin;

bool is_keyword(const Element& element, Property property) {
    return element.given(property) && element.term(property).as<Term::Keyword>() != nullptr;
}

}  // namespace

Quantity Newborn::builtin(Builtin name) {
    Arena& arena = context_.arena;
    switch (name) {
        case Builtin::Age: return property(Property::Age);
        case Builtin::Life:
            return lives_forever() ? context_.number(std::numeric_limits<float>::max())
                                   : property(Property::LifeSpan);
        case Builtin::T:
            return lives_forever() ? context_.number(0)
                                   : property(Property::Age)[0] / property(Property::LifeSpan)[0];
        case Builtin::Id: return apply(graph::Op::Count, {input(arena, Input::Id)});
        case Builtin::Index: return input(arena, Input::Index);
        case Builtin::Count: return input(arena, Input::Count);
        case Builtin::Origin: return lowering_.place();
        case Builtin::Position:
            return lowering_.emitter.kind() == lang::Kind::BranchEmitter
                       ? shape_point() + from_parent() * is_descendant()
                       : shape_point();
        case Builtin::Velocity: return velocity();
        case Builtin::Speed: return length(velocity());
        case Builtin::Mass: return property(Property::Mass);
        case Builtin::Neighbors: return context_.number(0);
        case Builtin::Generation:
            return lowering_.draft.emitter.springs ? input(arena, Input::Generation)
                                                   : context_.number(0);
        default: return context_.time();
    }
}

Quantity Newborn::variable(std::size_t index) {
    const Element& declaration = lowering_.emitter.children[index];
    return lower_once(declaration, Property::Value,
                      context_.within(lowering_.path.child(declaration, 0)));
}

Quantity Newborn::property(Property which) {
    const Element& emitter = lowering_.emitter;
    const bool is_shared =
        which == Property::LifeSpan || which == Property::Age || which == Property::Along;
    const Quantity value = lower_once(emitter, which, is_shared ? group_site_ : context_);
    if (which != Property::IsAnchor || !lowering_.draft.emitter.springs) return value;
    const double anchors =
        emitter.kind() == lang::Kind::BranchEmitter ? 1 : emitter.number(Property::Anchors);
    return anchors > 0 ? max(value[0], less(member(), anchors)) : value;
}

Scalar Newborn::member() const {
    return apply(graph::Op::Count, {input(context_.arena, Input::Member)});
}

Scalar Newborn::is_descendant() const { return less(0, member()); }

Vector Newborn::from_parent() { return launch_direction() * property(Property::RestLength)[0]; }

Vector Newborn::shape_point() {
    return lowering_.place() + shape().point + property(Property::PositionOffset).vector();
}

bool Newborn::lives_forever() const {
    const auto* literal = lowering_.emitter.term(Property::LifeSpan).as<Term::Literal>();
    return literal != nullptr && literal->numbers[0] == lang::unlimited;
}

ShapePoint Newborn::shape() {
    if (shape_) return *shape_;
    const bool has_value =
        lowering_.emitter.given(Property::Along) && !is_keyword(lowering_.emitter, Property::Along);
    const auto along = has_value ? std::optional(property(Property::Along)[0]) : std::nullopt;
    return shape_.emplace(lower_shape(lowering_, group_site_, along));
}

Quantity Newborn::lower_once(const Element& element, Property which, const TermContext& context) {
    const Term& term = element.term(which);
    const auto [entry, is_new] = known_.try_emplace(&term);
    std::optional<Quantity>& value = entry->second;
    if (is_new) return value.emplace(lower_property(element, which, context));
    if (value) return *value;

    const lang::Setting& setting = *element.find(which);
    const std::string name =
        which == Property::Value ? element.name() : std::string(setting.property->name);
    lowering_.diagnostics.report(lang::Code::Cycle, setting.value, name + " depends on itself",
                                 "life, mass, position, velocity and speed are not known until the "
                                 "properties that make them are");
    return Quantity::generate(context_.size_of(term.type),
                              [this](std::size_t /*part*/) { return context_.number(1); });
}

Vector Newborn::launch_direction() {
    if (context_.arena.axes() == 3) return launch_cone();
    const Element& emitter = lowering_.emitter;
    const bool is_aimed = emitter.given(Property::Angle) || emitter.given(Property::Direction);
    const Scalar spread = emitter.given(Property::Spread) ? property(Property::Spread)[0]
                                                          : context_.number(is_aimed ? 0 : 360);
    const Scalar deviation = spread * (context_.draw("spread") - 0.5);
    if (emitter.given(Property::Angle))
        return heading((property(Property::Angle)[0] + deviation) / 360);
    if (!is_aimed) return heading(deviation / 360);
    if (!is_keyword(emitter, Property::Direction)) {
        return rotate(normalize(property(Property::Direction).vector()), heading(deviation / 360));
    }
    return rotate(outward(), heading(deviation / 360));
}

// Even by solid angle: the cosine of the angle from the axis is uniform.
Vector Newborn::launch_cone() {
    const Element& emitter = lowering_.emitter;
    const auto degrees = [&](Property which, double otherwise) {
        return emitter.given(which) ? property(which)[0] : context_.number(otherwise);
    };
    const Vector lift = heading(degrees(Property::Elevation, 0) / 360);
    Vector axis = direction_at(degrees(Property::Angle, 0) / 360) * lift.x;
    axis.y = lift.y;
    if (emitter.given(Property::Direction)) {
        axis = is_keyword(emitter, Property::Direction)
                   ? outward()
                   : normalize(property(Property::Direction).vector());
    }
    const bool is_aimed = emitter.given(Property::Angle) || emitter.given(Property::Elevation) ||
                          emitter.given(Property::Direction);
    const Scalar spread = degrees(Property::Spread, is_aimed ? 0 : 360);
    if (spread.bounds().is(0)) return axis;
    // 1 - cos(a) as 2 sin(a / 2)^2, which keeps its digits in a narrow cone.
    const Scalar drop = pow(sine_of_turns(spread / 1440), 2) * 2 * context_.draw("spread");
    const Vector round = heading(context_.draw("spread", 1)) * sqrt(drop * (2 - drop));
    const Vector direction = tilt({round.x, 1 - drop, round.y}, axis);
    return emitter.given(Property::Direction) ? direction * less(0, dot(axis, axis)) : direction;
}

Vector Newborn::outward() {
    Vector way = shape().outward;
    if (!shape().is_normal) way = way + property(Property::PositionOffset).vector();
    const Scalar turns = context_.draw("outward");
    return select(
        length(way), normalize(way),
        way.size() == 2 ? heading(turns) : on_sphere(1 - 2 * context_.draw("outward", 1), turns));
}

Vector Newborn::velocity() {
    const Vector of_effect =
        lowering_.emitter.is_child
            ? lower_inherited({Term::Inherited::Velocity, 0}, lang::Type::Vector, context_).vector()
            : context_.frame().undo_for_vector(input_vector(context_.arena, Input::Velocity));
    const Vector launch =
        launch_direction() * property(Property::Speed)[0] + property(Property::Velocity).vector();
    return (launch + of_effect * property(Property::InheritVelocity)[0]) *
           (1 - property(Property::IsAnchor)[0]);
}

}  // namespace mote::compiler
