#include "compiler/lowering/terms.hpp"

#include <numeric>
#include <tuple>

#include "lang/values/budget.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

using graph::Input;

// The least that a value which must be above 0 is raised to.
constexpr double least_positive = 1e-6;

Quantity lower_literal(const Term::Literal& literal, lang::Type type, const TermContext& context) {
    return Quantity::generate(context.size_of(type),
                              [&](std::size_t i) { return context.number(literal.numbers[i]); });
}

Quantity lower_range(const Term& term, Term::Range range, const TermContext& context) {
    const Quantity a = lower(term.operands[0], context);
    const Quantity b = lower(term.operands[1], context);
    if (a.is_color()) return blend(a, b, context.draw(term.draw), context);
    return Quantity::generate(a.size, [&](std::size_t axis) {
        const Scalar share = context.draw(term.draw, axis);
        const Scalar low = min(a[axis], b[axis]);
        const Scalar high = max(a[axis], b[axis]);
        return range.whole ? min(floor(mix(low, high + 1, share)), high) : mix(low, high, share);
    });
}

Quantity lower_choice(const Term& term, const Term::Choice& choice, const TermContext& context) {
    const double total = std::accumulate(choice.weights.begin(), choice.weights.end(), 0.0);
    const Scalar draw = context.draw(term.draw);
    Quantity result;
    double before = 0;
    for (std::size_t i = 0; i < term.operands.size(); ++i) {
        if (choice.weights[i] == 0) continue;
        const Quantity item = lower(term.operands[i], context);
        const Scalar earlier = less(draw, before / total);
        result = before == 0 ? item : Quantity::generate(item.size, [&](std::size_t part) {
            return select(earlier, result[part], item[part]);
        });
        before += choice.weights[i];
    }
    return result;
}

Quantity lower_parameter(std::size_t index, const TermContext& context) {
    const Scope& scope = context.scope;
    const lang::Parameter& parameter = scope.document.parameters[index];
    const auto within_range = [&parameter](const Quantity& value) {
        return Quantity::generate(value.size, [&](std::size_t i) {
            return clamp(value[i], parameter.min.value_or(-lang::unlimited),
                         parameter.max.value_or(lang::unlimited));
        });
    };

    if (scope.include != nullptr) {
        if (const std::optional<Term>& argument = scope.include->arguments[index]) {
            const TermContext including = context.of_include();
            const Quantity value = within_range(lower(*argument, including));
            if (parameter.space == lang::Space::Local) return value;
            return context.frame().undo_for_point(including.frame().apply_to_point(value.vector()));
        }
    }
    Quantity value = lower_literal(parameter.default_value, parameter.type, context);
    if (const auto place = scope.exposed[index]) {
        const lang::Parameter& shared = (*scope.game_parameters)[*place];
        const bool is_fraction =
            parameter.type == lang::Type::Color || parameter.type == lang::Type::Bool;
        const Bounds bounds = is_fraction ? Bounds{0, 1}
                                          : Bounds{shared.min.value_or(-lang::unlimited),
                                                   shared.max.value_or(lang::unlimited)};
        value = within_range(Quantity::generate(value.size, [&](std::size_t i) {
            const double usual = shared.default_value.numbers[i];
            const auto slot = *place * graph::slots_per_parameter + static_cast<std::uint32_t>(i);
            return Scalar(context.arena, context.arena.add(Node::of_input({Input::Parameter, slot},
                                                                          graph::Type::Double),
                                                           bounds, Bounds{usual, usual}));
        }));
    }
    return parameter.space == lang::Space::World ? context.frame().undo_for_point(value.vector())
                                                 : value;
}

struct FormLowering {
    const Term& term;
    const TermContext& context;

    Quantity operator()(const Term::Literal& literal) const {
        return lower_literal(literal, term.type, context);
    }
    // Whoever lowers a property that has a keyword looks for it first.
    Quantity operator()(Term::Keyword /*keyword*/) const {
        return lower_literal({}, term.type, context);
    }
    Quantity operator()(Term::Range range) const { return lower_range(term, range, context); }
    Quantity operator()(const Term::Choice& choice) const {
        return lower_choice(term, choice, context);
    }
    Quantity operator()(const Term::Curve& curve) const {
        return lower_curve(term, curve, context);
    }
    Quantity operator()(lang::Builtin name) const {
        if (name >= lang::Builtin::Uv) return context.pixel->builtin(name);
        return name == lang::Builtin::Time ? context.time() : context.particle->builtin(name);
    }
    Quantity operator()(Term::Parameter parameter) const {
        auto& known = context.scope.effort->parameters;
        const std::tuple key{&context.scope, parameter.index, context.time_shift};
        if (!known.contains(key)) known.emplace(key, lower_parameter(parameter.index, context));
        return known.at(key);
    }
    Quantity operator()(Term::Variable variable) const {
        if (context.variable_names == nullptr) return context.particle->variable(variable.index);
        const std::vector<Element>& declared = context.emitter->children;
        const auto is_meant = [&](const Element& own) {
            return own.given(Property::Name) &&
                   own.name() == (*context.variable_names)[variable.index];
        };
        return context.particle->variable(
            static_cast<std::size_t>(std::ranges::find_if(declared, is_meant) - declared.begin()));
    }
    Quantity operator()(Term::Other /*other*/) const {
        return context.other->value_of(term.operands[0]);
    }
    Quantity operator()(lang::Function function) const {
        return lower_call(term, function, context);
    }
    Quantity operator()(Term::Component component) const {
        const Quantity whole = lower(term.operands[0], context);
        return component.index < whole.size ? whole[component.index] : context.number(0);
    }
    Quantity operator()(Term::Sample sample) const {
        return context.pixel->sample(context.scope.document.images[sample.image],
                                     lower(term.operands[0], context).vector());
    }
    Quantity operator()(Term::Inherited inherited) const {
        return lower_inherited(inherited, term.type, context);
    }
};

}  // namespace

Quantity lower(const Term& term, const TermContext& context) {
    Effort& effort = *context.scope.effort;
    effort.too_deep = effort.too_deep || effort.depth == Effort::deepest;
    if (effort.too_deep || context.arena.nodes().size() > limit_of(lang::Cost::NodesOfOneEmitter))
        return lower_literal({}, term.type, context);
    ++effort.depth;
    const Quantity value = std::visit(FormLowering{term, context}, term.form);
    --effort.depth;
    return value;
}

Quantity lower_inherited(Term::Inherited inherited, lang::Type type, const TermContext& context) {
    using Slot = graph::Inherited;
    const auto read = [&context](std::size_t slot) {
        return context.child_scope != nullptr
                   ? as_float(
                         context.cause(context.child_scope->nest, graph::Cause::inherited + slot))
                   : input(context.arena, Input::Parent, static_cast<std::uint32_t>(slot));
    };
    const auto vector = [&](std::uint32_t first) {
        return Vector::generate(context.arena.axes(),
                                [&](std::uint32_t axis) { return read(first + axis); });
    };
    const auto kept = [&context](Vector value) {
        return context.child_scope != nullptr ? value : at_birth(value);
    };
    if (context.child_scope != nullptr && !context.child_scope->include->is_child)
        return lower_literal({}, type, context);  // reported
    const Frame frame = context.frame();
    std::size_t first = Slot::variables + 4 * inherited.variable;
    switch (inherited.part) {
        case Term::Inherited::Position: return kept(frame.undo_for_point(vector(Slot::position)));
        case Term::Inherited::Velocity: return kept(frame.undo_for_vector(vector(Slot::velocity)));
        case Term::Inherited::Normal:
            return kept(
                normalize(frame.undo_for_vector(vector(Slot::normal)) * frame.scale * frame.scale));
        case Term::Inherited::Color: first = Slot::color; break;
        case Term::Inherited::Size: first = Slot::size; break;
        case Term::Inherited::Variable: break;
    }
    return Quantity::generate(context.size_of(type),
                              [&](std::size_t i) { return read(first + i); });
}

Quantity lower_property(const Element& element, Property property, const TermContext& context) {
    const lang::PropertyInfo& info = *element.find(property)->property;
    const Quantity value = lower(element.term(property), context);
    return Quantity::generate(value.size, [&](std::size_t i) {
        const bool is_above =
            value[i].dependence().is_constant() && value[i].bounds().low > info.min;
        return clamp(value[i],
                     info.min_excluded && !is_above ? info.min + least_positive : info.min,
                     info.max);
    });
}

}  // namespace mote::compiler
