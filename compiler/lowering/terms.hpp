// The language's values as graph nodes.
#pragma once

#include "compiler/ir/draft.hpp"
#include "compiler/lowering/term_context.hpp"

namespace mote::compiler {

Quantity lower(const Term& term, const TermContext& context);

// What a child reads of its parent, in the effect's frame as it was at the birth.
Quantity lower_inherited(Term::Inherited inherited, lang::Type type, const TermContext& context);

// A property that the element has, clamped into its range.
Quantity lower_property(const Element& element, Property property, const TermContext& context);

inline Scalar lower_number(const Element& element, Property property, const TermContext& context) {
    return lower_property(element, property, context)[0];
}

inline Vector lower_vector(const Element& element, Property property, const TermContext& context) {
    return lower_property(element, property, context).vector();
}

// An operator or function of the expression language.
Quantity lower_call(const Term& call, lang::Function function, const TermContext& context);

Quantity lower_curve(const Term& term, const Term::Curve& curve, const TermContext& context);

// WPF's easing functions, of a share within 0..1. Exactly 0 at 0 and 1 at 1.
Scalar ease(Scalar share, const lang::Easing& easing);

// To and from the space in which colours are blended here. Other quantities pass unchanged.
Quantity to_blending_space(const Quantity& value, const TermContext& context);
Quantity from_blending_space(const Quantity& value, const TermContext& context);

Quantity blend(const Quantity& a, const Quantity& b, const Quantity& share,
               const TermContext& context);

Quantity from_hsv(Scalar hue, Scalar saturation, Scalar value, Scalar alpha);

// Gives a look its colour as bytes, and its alpha as a number too if a byte would be too coarse.
void add_color(graph::Program& look, const Quantity& color, Scalar opacity);

}  // namespace mote::compiler
