// The values in a tree, each with the property whose rules hold for it.
#pragma once

#include "lang/assist/tree.hpp"

namespace mote::assist {

// What may stand at some place in a value.
enum class Slot : std::uint8_t {
    Text,  // that means nothing to the language
    // A whole value.
    Keyword,
    File,
    Emitter,
    Collider,
    TargetType,
    SetterProperty,
    Declaration,  // a Name or a Key
    // Within a value.
    Term,     // a literal, or a name that stands by itself
    Operand,  // in an expression
    Form,
    Resource,
    Parameter,
    OfParent,
    OfOther,
    Component,
    Image,
    Easing,
    DrawMode,
};

struct Value {
    const Node* element;  // never a property element
    Range name;           // of its attribute, its property element, or else its element
    Range range;
    // Its element's own; and that of what it stands for, as a Setter's Value does. Both may be
    // null.
    const lang::PropertyInfo *own, *rules;
    Slot slot;
    bool is_curve = false;  // the inside of one

    lang::Stage stage() const { return rules != nullptr ? rules->stage : lang::Stage::Emitter; }
};

// In order.
std::vector<Value> values_of(const Tree& tree);
// The element that a Style's setters are for, or null.
const lang::ElementInfo* target_of(const Tree& tree, const Node& style);
// What a property element sets, or null.
const lang::PropertyInfo* property_set_by(const Tree& tree, const Node& property_element);
// The element that a resource or a dictionary is for: one with Resources, or a library's root.
const Node* resource_scope_of(const Node& node);
// Whether it stands in Resources, or in a library.
bool is_resource(const Tree& tree, const Node& node);

}  // namespace mote::assist
