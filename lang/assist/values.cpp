#include "lang/assist/values.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::assist {
namespace {

using lang::Family;
using lang::Property;
using lang::PropertyInfo;
using lang::Type;

const PropertyInfo* rules_for(const Tree& tree, const Node& element, const PropertyInfo* own) {
    if (own == nullptr || own->id != Property::Value) return own;
    if (element.is(Family::Setter)) {
        const Node* style = element.within(Family::Style);
        const lang::ElementInfo* target = style != nullptr ? target_of(tree, *style) : nullptr;
        const PropertyInfo* set =
            target != nullptr ? target->find(tree.text_of(element, "Property")) : nullptr;
        return set != nullptr ? set : own;
    }
    const bool stands_for_one =
        element.is(Family::Value) && element.parent != nullptr && element.parent->property;
    const PropertyInfo* outer = stands_for_one ? property_set_by(tree, *element.parent) : nullptr;
    return outer != nullptr ? outer : own;
}

Slot slot_for(const Node& element, const PropertyInfo* rules, std::string_view text) {
    if (rules == nullptr) return element.is(Family::Include) ? Slot::Term : Slot::Text;
    switch (rules->id) {
        case Property::Name:
        case Property::Key: return Slot::Declaration;
        case Property::Emit: return Slot::Emitter;
        case Property::Collider: return Slot::Collider;
        case Property::ResourceKey: return Slot::Resource;
        case Property::Path: return Slot::Parameter;
        case Property::TargetType: return Slot::TargetType;
        case Property::Property: return Slot::SetterProperty;
        case Property::Palette: return text.find('.') != lang::npos ? Slot::File : Slot::Term;
        default: break;
    }
    if (rules->type <= Type::Any) return Slot::Term;
    if (rules->type == Type::Easing) return Slot::Easing;
    if (rules->type == Type::File) return Slot::File;
    return rules->keywords.empty() ? Slot::Text : Slot::Keyword;
}

}  // namespace

const lang::ElementInfo* target_of(const Tree& tree, const Node& style) {
    std::string_view name = tree.text_of(style, "TargetType");
    if (name.ends_with('}')) name.remove_suffix(1);  // {x:Type PointEmitter}
    name = name.substr(name.find_last_of(" :") + 1);
    return name.empty() || lang::same_word(name, lang::any_emitter().name)
               ? &lang::any_emitter()
               : lang::find_element(name);
}

const PropertyInfo* property_set_by(const Tree& tree, const Node& property_element) {
    const Node* element = property_element.parent;
    if (element == nullptr || element->info == nullptr) return nullptr;
    return rules_for(tree, *element, element->info->find(tree[property_element.property.value()]));
}

const Node* resource_scope_of(const Node& node) {
    const Node* scope = node.parent != nullptr ? node.parent : &node;
    while (scope->parent != nullptr && (scope->property || scope->is(Family::Dictionary)))
        scope = scope->parent;
    return scope;
}

bool is_resource(const Tree& tree, const Node& node) {
    const Node* parent = node.parent;
    return parent != nullptr &&
           (parent->is(Family::Dictionary) ||
            (parent->property && lang::same_word(tree[*parent->property], "Resources")));
}

std::vector<Value> values_of(const Tree& tree) {
    std::vector<Value> values;
    const auto add = [&](const Node& element, Range name, Range range, const PropertyInfo* own) {
        const PropertyInfo* rules = rules_for(tree, element, own);
        const bool is_curve = element.is(lang::Kind::Curve) && own != nullptr &&
                              own->id == Property::Value &&
                              !tree[tree.trimmed(range)].starts_with("{Curve");
        values.push_back(
            {&element, name, range, own, rules, slot_for(element, rules, tree[range]), is_curve});
    };
    for (const Node& node : tree.nodes()) {
        const Node* element = node.property ? node.parent : &node;
        if (element == nullptr || element->info == nullptr) continue;
        for (const Attribute& attribute : node.attributes) {
            if (attribute.value && !attribute.is_plumbing && !node.property)
                add(node, attribute.name, *attribute.value, node.info->find(tree[attribute.name]));
        }
        const PropertyInfo* of_text = node.property ? element->info->find(tree[*node.property])
                                                    : element->info->find(Property::Value);
        for (const Range text : node.texts) {
            if (of_text != nullptr && !tree[tree.trimmed(text)].empty())
                add(*element, node.property.value_or(node.name), text, of_text);
        }
    }
    std::ranges::sort(values, {}, &Value::range);
    return values;
}

}  // namespace mote::assist
