#include "compiler/lowering/crowds.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using graph::Crowd;
using graph::Input;
using graph::Sink;
using graph::Trait;
using lang::Builtin;
using lang::Kind;

struct PlacedCrowd {
    const Element* element;
    ElementPath path;
    bool is_shared;  // it stands in the system
};

// Its system's, and then its own.
std::vector<PlacedCrowd> crowds_of(const EmitterLowering& lowering) {
    std::vector<PlacedCrowd> all;
    const auto add_from = [&](const Element& parent, ElementPath path) {
        for_each_child(parent, lang::Family::Force, path,
                       [&](const Element& force, ElementPath own) {
                           if (lang::feels_neighbors(force.kind()))
                               all.push_back({&force, own, &parent == &lowering.system});
                       });
    };
    if (!lowering.is_follower()) add_from(lowering.system, lowering.system_path);
    add_from(lowering.emitter, lowering.path);
    return all;
}

// Calls `visit(element, context for its live terms, crowd)`.
template <class Lowering, class Visit>
void for_each_crowd(Lowering& lowering, const Living& particle, Visit visit) {
    auto& crowds = lowering.draft.emitter.crowds;
    if (crowds.empty()) return;
    for (std::size_t i = 0; const PlacedCrowd& placed : crowds_of(lowering)) {
        TermContext context = particle.context().within(placed.path);
        if (placed.is_shared) context.variable_names = &placed.element->inherited;
        visit(*placed.element, context, crowds[i++]);
    }
}

bool can_join(const EmitterLowering& lowering, std::span<const PlacedCrowd> crowds) {
    const auto refuse = [&](lang::Code code, const Element& at, std::string message,
                            std::string fix = {}) {
        lowering.diagnostics.report(code, at.span, std::move(message), std::move(fix));
        return false;
    };
    if (crowds.size() > graph::limits::crowds)
        return refuse(
            lang::Code::Limit, *crowds.back().element,
            fmt::format("at most {} Neighbors, Flock and Fluid elements may act on an emitter",
                        graph::limits::crowds));
    for (bool is_liquid = false; const PlacedCrowd& crowd : crowds) {
        if (crowd.element->kind() != Kind::Fluid) continue;
        if (std::exchange(is_liquid, true))
            return refuse(lang::Code::Conflict, *crowd.element,
                          "an emitter can be part of only one Fluid",
                          "for liquids that meet, let the system's Fluid read a Variable that each "
                          "emitter declares");
        if (lowering.is_attached() || lowering.is_follower())
            return refuse(
                lang::Code::Conflict, lowering.emitter,
                "a Fluid cannot have particles that are attached, or that follow a parent");
        const auto first =
            std::ranges::find(lowering.system.children, lang::Family::Emitter, &Element::family);
        if (crowd.is_shared && first->keyword<lang::Space>(Property::Space) !=
                                   lowering.emitter.keyword<lang::Space>(Property::Space))
            return refuse(lang::Code::Conflict, lowering.emitter,
                          "all the emitters of one Fluid must have the same Space");
    }
    return true;
}

// Only a thick liquid or a gel pays for them.
bool may_bond(const Element& fluid) {
    const auto may_pass = [&fluid](Property property, double most) {
        const auto* literal = fluid.term(property).as<Term::Literal>();
        return literal == nullptr || literal->numbers[0] > most;
    };
    return may_pass(Property::Viscosity, 0.5) || may_pass(Property::Elasticity, 0);
}

// Of a property that is the same for all of the crowd.
Scalar lower_reach(const Element& element, Property property, const TermContext& context) {
    return lower_number(element, property,
                        TermContext::of_instance(context.arena, context.scope, context.path));
}

// Reynolds's rules, from the sums of the pushes, and of the neighbours' velocities and offsets.
Vector flock_force(const Element& flock, const TermContext& context, const Crowd& crowd) {
    Arena& arena = context.arena;
    const auto number = [&](Property property) { return lower_number(flock, property, context); };
    const auto sum_of = [&](std::uint32_t which) {
        return input_vector(arena, Input::Column, crowd.sum(which * arena.axes()));
    };
    const Scalar count = max(input(arena, Input::Column, crowd.neighbors()), 1);
    const Scalar speed = number(Property::Speed);
    const Vector velocity = context.particle->builtin(Builtin::Velocity).vector();
    const Vector unmoved = Vector::generate(
        arena.axes(), [&](std::uint32_t axis) { return context.draw("heading", axis) - 0.5; });
    const Vector forward = normalize(select(length(velocity), velocity, unmoved));
    // However many it is born among, it leaves them at a bird's pace.
    const Vector steering =
        sum_of(0) * (8 * number(Property::Separation) * speed / max(length(sum_of(0)), 1)) +
        sum_of(1) * (3 * number(Property::Alignment) / count) +
        sum_of(2) * (2 * number(Property::Cohesion) * speed / count);
    return (steering + forward * (3 * (speed - length(velocity)))) *
           context.particle->builtin(Builtin::Mass)[0];
}

class PairLowering final : public OtherValues {
public:
    PairLowering(const TermContext& context, Crowd& crowd) : context_(context), crowd_(crowd) {
        context_.other = this;
    }

    void lower(const Element& element) {
        const Vector position = context_.particle->builtin(Builtin::Position).vector();
        const Scalar radius = lower_reach(element, Property::Radius, context_);
        add_output(crowd_.meet, Sink::Passed, position, Trait::position);
        add_output(crowd_.meet, Sink::Passed, radius, Trait::reach);
        if (element.kind() == Kind::Neighbors) {
            if (crowd_.sums > 0)
                add_output(crowd_.pair, Sink::Sum,
                           lower_vector(element, Property::Force, context_));
            return;
        }
        const std::uint32_t axes = context_.arena.axes();
        const Vector velocity = context_.particle->builtin(Builtin::Velocity).vector();
        const Vector offset =
            (input_vector(context_.arena, Input::Other, Trait::position) - position) * (1 / radius);
        const Scalar crowding = max(1 - 2 * length(offset), 0);
        add_output(crowd_.pair, Sink::Sum, offset * (-crowding * crowding / length(offset)));
        add_output(crowd_.pair, Sink::Sum, share(velocity).vector() - velocity, axes);
        add_output(crowd_.pair, Sink::Sum, offset, 2 * axes);
    }

    // All members lower the same term, so they come to the same places.
    Quantity value_of(const Term& name) override {
        const auto* builtin = name.as<Builtin>();
        if (builtin != nullptr && *builtin == Builtin::Position)
            return input_vector(context_.arena, Input::Other, Trait::position);
        const std::pair key(builtin != nullptr, builtin != nullptr
                                                    ? static_cast<std::size_t>(*builtin)
                                                    : std::get<Term::Variable>(name.form).index);
        if (!known_.contains(key)) known_.emplace(key, share(compiler::lower(name, context_)));
        return known_.at(key);
    }

private:
    Quantity share(const Quantity& own) {
        return Quantity::generate(own.size, [&](std::size_t part) {
            add_output(crowd_.meet, Sink::Passed, own[part], crowd_.traits);
            return input(context_.arena, Input::Other, crowd_.traits++);
        });
    }

    TermContext context_;
    Crowd& crowd_;
    std::map<std::pair<bool, std::size_t>, Quantity> known_;
};

}  // namespace

void join_crowds(EmitterLowering& lowering) {
    const std::vector<PlacedCrowd> crowds = crowds_of(lowering);
    if (!can_join(lowering, crowds)) return;
    Arena& arena = lowering.arena();
    const std::uint32_t axes = arena.axes();
    for (const auto& [element, path, is_shared] : crowds) {
        Crowd crowd{Crowd::Kind::Pairs, path.word(), lowering.draft.next_column()};
        if (element->kind() == Kind::Fluid) {
            crowd.kind = Crowd::Kind::Liquid;
            crowd.traits = Trait::of_liquid;
            crowd.bonds = may_bond(*element) ? (axes == 3 ? 7 : 4) : 0;
        } else {
            crowd.sums = element->kind() == Kind::Flock    ? 3 * axes
                         : element->given(Property::Force) ? axes
                                                           : 0;
        }
        for (std::uint32_t column = crowd.first_column; column < crowd.end(axes); ++column) {
            lowering.draft.add_column(crowd.type_of(column, axes) == graph::Type::Bits
                                          ? constant_bits(arena, 0)
                                          : constant(arena, 0));
        }
        lowering.draft.emitter.crowds.push_back(crowd);
    }
}

std::optional<Vector> lower_crowd_forces(const EmitterLowering& lowering, Living& particle) {
    std::optional<Vector> total;
    for_each_crowd(lowering, particle,
                   [&](const Element& element, const TermContext& context, const Crowd& crowd) {
                       if (crowd.sums == 0) return;
                       const Vector force =
                           element.kind() == Kind::Flock
                               ? flock_force(element, context, crowd)
                               : input_vector(context.arena, Input::Column, crowd.sum(0));
                       total = total ? *total + force : force;
                   });
    return total;
}

std::optional<LiquidMotion> lower_liquid_motion(const EmitterLowering& lowering) {
    const Crowd* liquid = lowering.draft.emitter.liquid();
    if (liquid == nullptr) return std::nullopt;
    Arena& arena = lowering.arena();
    return {{input_vector(arena, Input::Column, liquid->kick()),
             input_vector(arena, Input::Column, liquid->pull(arena.axes()))}};
}

std::optional<Scalar> lower_meetings(EmitterLowering& lowering, Living& particle,
                                     const StepStart& start) {
    std::optional<Scalar> margin;
    for_each_crowd(
        lowering, particle, [&](const Element& element, const TermContext& context, Crowd& crowd) {
            if (crowd.kind == Crowd::Kind::Pairs)
                return PairLowering(context, crowd).lower(element);
            const auto pass = [&crowd](std::uint32_t trait, auto value) {
                add_output(crowd.meet, Sink::Passed, value, trait);
            };
            const Scalar spacing = lower_reach(element, Property::Spacing, context) *
                                   lowering.effect_to_storage().size();
            const Scalar is_free =
                (1 - start.is_stuck) * (1 - particle.from_birth(Property::IsAnchor));
            const Scalar elasticity = lower_number(element, Property::Elasticity, context);
            const Vector velocity = start.state.velocity;
            pass(Trait::position,
                 velocity * (input(context.arena, Input::StepLength) / 2) + start.state.position);
            pass(Trait::reach, spacing);
            pass(Trait::velocity, velocity);
            pass(
                Trait::pull,
                (start.rate.is_zero() ? start.pull : start.pull - start.rate * velocity) * is_free);
            pass(Trait::mass, particle.from_birth(Property::Mass) * is_free);
            // A gel's ringing dies away, and it holds together until it has set.
            pass(Trait::viscosity,
                 max(lower_number(element, Property::Viscosity, context), 0.25 * elasticity));
            pass(Trait::cohesion,
                 max(lower_number(element, Property::Cohesion, context), 0.6 * elasticity));
            pass(Trait::elasticity, elasticity);
            margin = spacing * (graph::wall_reach + 1);
        });
    return margin;
}

}  // namespace mote::compiler
