// The language's values as graph nodes.
#pragma once

#include "compiler/lowering/site.hpp"

namespace mote::compiler {

Quantity lower(const Term& term, const Site& site);

// What a child reads of its parent, in the effect's frame as it was at the birth.
Quantity lower_inherited(Term::Inherited inherited, lang::Type type, const Site& site);

// A property that the element has, clamped into its range.
Quantity lower_property(const Element& element, Property property, const Site& site);

inline Scalar lower_number(const Element& element, Property property, const Site& site) {
    return lower_property(element, property, site)[0];
}

inline Vector lower_vector(const Element& element, Property property, const Site& site) {
    return lower_property(element, property, site).vector();
}

}  // namespace mote::compiler
