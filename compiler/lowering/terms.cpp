#include "compiler/lowering/terms.hpp"

#include <numeric>
#include <tuple>

#include "compiler/limits/emitter_size.hpp"
#include "compiler/lowering/colors.hpp"
#include "compiler/lowering/curves.hpp"
#include "compiler/lowering/functions.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

using graph::Input;

// The least that a value which must be above 0 is raised to.
constexpr double least_positive = 1e-6;

Quantity lower_literal(const Term::Literal& literal, lang::Type type, const Site& site) {
    return Quantity::generate(site.size_of(type),
                              [&](std::size_t i) { return site.number(literal.numbers[i]); });
}

Quantity lower_range(const Term& term, Term::Range range, const Site& site) {
    const Quantity a = lower(term.operands[0], site);
    const Quantity b = lower(term.operands[1], site);
    if (a.is_color()) return blend(a, b, site.draw(term.draw), site);
    return Quantity::generate(a.size, [&](std::size_t axis) {
        const Scalar share = site.draw(term.draw, axis);
        const Scalar low = min(a[axis], b[axis]);
        const Scalar high = max(a[axis], b[axis]);
        return range.whole ? min(floor(mix(low, high + 1, share)), high) : mix(low, high, share);
    });
}

Quantity lower_choice(const Term& term, const Term::Choice& choice, const Site& site) {
    const double total = std::accumulate(choice.weights.begin(), choice.weights.end(), 0.0);
    const Scalar draw = site.draw(term.draw);
    Quantity result;
    double before = 0;
    for (std::size_t i = 0; i < term.operands.size(); ++i) {
        if (choice.weights[i] == 0) continue;
        const Quantity item = lower(term.operands[i], site);
        const Scalar earlier = less(draw, before / total);
        result = before == 0 ? item : Quantity::generate(item.size, [&](std::size_t part) {
            return select(earlier, result[part], item[part]);
        });
        before += choice.weights[i];
    }
    return result;
}

Quantity lower_parameter(std::size_t index, const Site& site) {
    const Scope& scope = site.scope;
    const lang::Parameter& parameter = scope.document.parameters[index];
    const auto within_range = [&parameter](const Quantity& value) {
        return Quantity::generate(value.size, [&](std::size_t i) {
            return clamp(value[i], parameter.min.value_or(-lang::unlimited),
                         parameter.max.value_or(lang::unlimited));
        });
    };

    if (scope.include != nullptr) {
        if (const std::optional<Term>& argument = scope.include->arguments[index]) {
            Site including = Site::of_instance(site.arena, *scope.outer, scope.path);
            including.time_shift = site.time_shift;
            const Quantity value = within_range(lower(*argument, including));
            if (parameter.space == lang::Space::Local) return value;
            return site.frame().undo_for_point(including.frame().apply_to_point(value.vector()));
        }
    }
    Quantity value = lower_literal(parameter.default_value, parameter.type, site);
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
            return Scalar(site.arena, site.arena.add(Node::of_input({Input::Parameter, slot},
                                                                    graph::Type::Double),
                                                     bounds, Bounds{usual, usual}));
        }));
    }
    return parameter.space == lang::Space::World ? site.frame().undo_for_point(value.vector())
                                                 : value;
}

struct FormLowering {
    const Term& term;
    const Site& site;

    Quantity operator()(const Term::Literal& literal) const {
        return lower_literal(literal, term.type, site);
    }
    // Whoever lowers a property that has a keyword looks for it first.
    Quantity operator()(Term::Keyword /*keyword*/) const {
        return lower_literal({}, term.type, site);
    }
    Quantity operator()(Term::Range range) const { return lower_range(term, range, site); }
    Quantity operator()(const Term::Choice& choice) const {
        return lower_choice(term, choice, site);
    }
    Quantity operator()(const Term::Curve& curve) const { return lower_curve(term, curve, site); }
    Quantity operator()(lang::Builtin name) const {
        return name == lang::Builtin::Time ? site.time() : site.particle->builtin(name);
    }
    Quantity operator()(Term::Parameter parameter) const {
        auto& known = site.scope.effort->parameters;
        const std::tuple key{&site.scope, parameter.index, site.time_shift};
        if (!known.contains(key)) known.emplace(key, lower_parameter(parameter.index, site));
        return known.at(key);
    }
    Quantity operator()(Term::Variable variable) const {
        return site.particle->variable(variable.index);
    }
    Quantity operator()(lang::Function function) const { return lower_call(term, function, site); }
    Quantity operator()(Term::Component component) const {
        const Quantity whole = lower(term.operands[0], site);
        return component.index < whole.size ? whole[component.index] : site.number(0);
    }
    Quantity operator()(Term::Inherited inherited) const {
        return lower_inherited(inherited, term.type, site);
    }
};

}  // namespace

Quantity lower(const Term& term, const Site& site) {
    Effort& effort = *site.scope.effort;
    effort.too_deep = effort.too_deep || effort.depth == Effort::deepest;
    if (effort.too_deep || site.arena.nodes().size() > most_draft_nodes)
        return lower_literal({}, term.type, site);
    ++effort.depth;
    const Quantity value = std::visit(FormLowering{term, site}, term.form);
    --effort.depth;
    return value;
}

Quantity lower_inherited(Term::Inherited inherited, lang::Type type, const Site& site) {
    using Slot = graph::Inherited;
    const auto vector = [&site](std::uint32_t first) {
        return input_vector(site.arena, Input::Parent, first);
    };
    const Frame frame = site.frame();
    std::size_t first = Slot::variables + 4 * inherited.variable;
    switch (inherited.part) {
        case Term::Inherited::Position:
            return at_birth(frame.undo_for_point(vector(Slot::position)));
        case Term::Inherited::Velocity:
            return at_birth(frame.undo_for_vector(vector(Slot::velocity)));
        case Term::Inherited::Normal:
            return at_birth(
                normalize(frame.undo_for_vector(vector(Slot::normal)) * frame.scale * frame.scale));
        case Term::Inherited::Color: first = Slot::color; break;
        case Term::Inherited::Size: first = Slot::size; break;
        case Term::Inherited::Variable: break;
    }
    return Quantity::generate(site.size_of(type), [&](std::size_t i) {
        return input(site.arena, Input::Parent, static_cast<std::uint32_t>(first + i));
    });
}

Quantity lower_property(const Element& element, Property property, const Site& site) {
    const lang::PropertyInfo& info = *element.find(property)->property;
    const Quantity value = lower(element.term(property), site);
    return Quantity::generate(value.size, [&](std::size_t i) {
        const bool is_above =
            value[i].dependence().is_constant() && value[i].bounds().low > info.min;
        return clamp(value[i],
                     info.min_excluded && !is_above ? info.min + least_positive : info.min,
                     info.max);
    });
}

}  // namespace mote::compiler
