// Completes the names of elements and properties.
#include <algorithm>

#include "lang/assist/hover.hpp"
#include "lang/assist/offers.hpp"
#include "lang/help/phrases.hpp"
#include "lang/reading/gather.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/scanner.hpp"
#include "lang/vocabulary/groupings.hpp"

namespace mote::assist {
namespace {

using lang::ElementInfo;
using lang::Family;
using lang::PropertyInfo;
using lang::Type;

bool fits_key_frames(const ElementInfo& element, bool of_colors) {
    return element.family == Family::KeyFrame &&
           (element.find(lang::Property::Value)->type == Type::Color) == of_colors;
}

bool can_be_value_of(const PropertyInfo& property, const ElementInfo& element) {
    if (element.kind == lang::Kind::StaticResource) return true;
    if (property.type == Type::KeyFrames)
        return fits_key_frames(element, property.id == lang::Property::ColorKeyFrames);
    if (property.type == Type::Easing) return element.family == Family::Easing;
    if (property.type == Type::Style) return element.family == Family::Style;
    if (element.family != Family::Value) return false;
    const PropertyInfo* content = element.find(lang::Property::Value);
    if (element.kind == lang::Kind::Curve || element.kind == lang::Kind::Binding)
        return property.type <= Type::Any && property.stage > lang::Stage::Fixed;
    return content == nullptr || content->type == Type::Any || content->type == property.type ||
           (property.type == Type::Any && content->type < Type::Any);
}

bool can_stand_in(const Tree& tree, const Node* parent, const ElementInfo& element) {
    if (parent == nullptr)
        return element.family == Family::Effect || element.family == Family::System ||
               element.family == Family::Dictionary;
    if (parent->is(Family::Dictionary)) return can_group(lang::resources_grouping, element);
    if (parent->is(Family::KeyFrames))
        return fits_key_frames(element, parent->is(lang::Kind::ColorKeyFrameCollection));
    if (!parent->property) return parent->info != nullptr && parent->info->holds(element.family);
    if (parent->parent == nullptr || parent->parent->info == nullptr) return false;
    for (const lang::Grouping& grouping : groupings_of(*parent->parent->info)) {
        if (lang::same_word(grouping.name, tree[*parent->property]))
            return can_group(grouping, element);
    }
    const PropertyInfo* property = property_set_by(tree, *parent);
    return property != nullptr && can_be_value_of(*property, element);
}

// `opening` is the '<', if that has not been typed.
void offer_elements(const Tree& tree, const Node* parent, bool has_dot, std::string_view opening,
                    Offers& offers) {
    for (const ElementInfo& element : lang::all_elements()) {
        if (!has_dot && can_stand_in(tree, parent, element))
            offers.add({std::string(element.name), Kind::Element, {}, std::string(element.help)},
                       opening);
    }
    if (parent == nullptr || parent->info == nullptr) return;
    const std::string owner = std::string(tree[parent->written_name]) + '.';
    for (const lang::Grouping& grouping : groupings_of(*parent->info)) {
        if (has_dot || !grouping.family)
            offers.add({owner + std::string(grouping.name), Kind::Property}, opening);
    }
    for (const PropertyInfo* property : parent->info->properties) {
        if ((has_dot || property->type == Type::KeyFrames) &&
            !(property->needs_3d && tree.dimensions() == 2))
            offers.add({owner + std::string(property->name),
                        Kind::Property,
                        {},
                        entry_of(*property, *parent->info)},
                       opening);
    }
}

std::vector<Completion> complete_attribute(const Source& source, const Node& node,
                                           std::size_t place) {
    const Tree& tree = source.tree;
    const auto typed = std::ranges::find_if(
        node.attributes, [place](const Attribute& own) { return own.whole.touches(place); });
    const bool is_typed = typed != node.attributes.end();
    if (node.info == nullptr ||
        (is_typed ? !typed->name.touches(place) : !lang::is_space(tree.text()[place - 1])))
        return {};
    Offers offers(is_typed ? typed->name : Range{place, place});
    const auto add = [&](Completion offer) {
        const Attribute* given = tree.find(node, offer.label);
        if (given != nullptr && (!is_typed || given != &*typed)) return;
        is_typed && typed->value ? offers.add(std::move(offer))
                                 : offers.add(std::move(offer), {}, "=\"", "\"");
    };
    if (const auto included = source.included.find(&node); included != source.included.end()) {
        for (const Declaration& declaration : included->second->declarations) {
            if (declaration.kind == Kind::Parameter)
                add({std::string(declaration.name()), Kind::Parameter, "parameter"});
        }
    }
    std::vector<const PropertyInfo*> given;
    for (const Attribute& attribute : node.attributes) {
        const PropertyInfo* own = node.info->find(tree[attribute.name]);
        if (own != nullptr && !attribute.name.touches(place) && std::ranges::count(given, own) == 0)
            given.push_back(own);
    }
    const std::size_t dimensions = tree.dimensions();
    for (const PropertyInfo* property : node.info->properties) {
        const auto is_at_odds = [&](const PropertyInfo* other) {
            return conflict(*other, *property, *node.info);
        };
        if ((property->needs_3d && dimensions == 2) || std::ranges::any_of(given, is_at_odds))
            continue;
        add({std::string(property->name), Kind::Property, std::string(lang::noun(property->type)),
             entry_of(*property, *node.info)});
    }
    return std::move(offers).take();
}

// The token that the place is within, or at the end of.
lang::Token token_before(std::string_view text, std::size_t place) {
    lang::Scanner scanner(text);
    lang::Token last{lang::TokenKind::Text, text.substr(0, 0)};
    for (std::optional<lang::Token> token;
         (token = scanner.next()) && token->text.data() < text.data() + place;)
        last = *token;
    return last;
}

}  // namespace

std::vector<Completion> complete(const Project& project, std::size_t place) {
    const Source& source = project.state().own();
    const Tree& tree = source.tree;
    if (place > tree.text().size()) return {};
    if (const Value* value = source.value_at(place)) return complete_value(project, *value, place);
    if (const Node* node = tree.tag_at(place)) {
        if (!node->written_name.touches(place)) return complete_attribute(source, *node, place);
        Offers offers(node->written_name);
        offer_elements(tree, node->parent, node->property.has_value(), {}, offers);
        return std::move(offers).take();
    }

    const lang::Token token = token_before(tree.text(), place);
    const auto begin = static_cast<std::size_t>(token.text.data() - tree.text().data()),
               end = begin + token.text.size();
    if (token.kind == lang::TokenKind::EndTag && place >= begin + 2) {
        Offers offers({begin + 2, end});
        if (const Node* open = tree.around(begin))
            offers.add({std::string(tree[open->written_name]), Kind::Element}, {},
                       tree.text().substr(end).starts_with('>') ? "" : ">");
        return std::move(offers).take();
    }
    const bool is_after_tag = place == end && token.is_whole && token.text.ends_with('>');
    const Node* parent = tree.around(place);
    if ((token.kind != lang::TokenKind::Text && !is_after_tag) ||
        (parent == nullptr && tree.root() != nullptr))
        return {};
    Range word{place, place};
    while (word.begin > begin && lang::continues_name(tree.text()[word.begin - 1])) --word.begin;
    Offers offers(word);
    offer_elements(tree, parent, false, "<", offers);
    return std::move(offers).take();
}

}  // namespace mote::assist
