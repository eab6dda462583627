// The schema checks names, keywords and where elements stand. What is required may come from a
// style or a property element, and values have a syntax of their own, so those are the compiler's.
#include <fmt/format.h>

#include <map>
#include <mote/help.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "lang/help/phrases.hpp"
#include "lang/text/characters.hpp"
#include "lang/vocabulary/colors.hpp"
#include "lang/vocabulary/groupings.hpp"

namespace mote::lang {
namespace {

using SchemaNode = pugi::xml_node;

SchemaNode add_node(
    SchemaNode parent, const char* tag,
    std::initializer_list<std::pair<const char*, std::string_view>> attributes = {}) {
    SchemaNode node = parent.append_child(tag);
    for (const auto& [name, value] : attributes)
        node.append_attribute(name) = std::string(value).c_str();
    return node;
}

void annotate(SchemaNode node, std::string help) {
    std::erase(help, '`');
    node.append_child("xs:annotation").append_child("xs:documentation").text() = help.c_str();
}

SchemaNode add_any_number_of(SchemaNode type) {
    return add_node(type, "xs:choice", {{"minOccurs", "0"}, {"maxOccurs", "unbounded"}});
}

SchemaNode add_restricted_text(SchemaNode parent) {
    return add_node(add_node(parent, "xs:simpleType"), "xs:restriction", {{"base", "xs:token"}});
}

// Matches the words in any letter case, and anything in braces.
std::string keyword_pattern(std::span<const std::string_view> words) {
    std::string pattern = R"(\{.*\})";
    for (const std::string_view word : words) {
        pattern += '|';
        for (const char c : word) {
            const bool is_letter = to_lower(c) != to_upper(c);
            pattern += is_letter ? std::string{'[', to_lower(c), to_upper(c), ']'} : std::string{c};
        }
    }
    return pattern;
}

std::vector<std::string_view> offered_words(const PropertyInfo& property) {
    std::vector<std::string_view> words = property.keywords;
    if (property.type == Type::Bool) words.insert(words.end(), {"True", "False"});
    if (property.type == Type::Color) {
        for (const NamedColor& named : named_colors()) words.push_back(named.name);
    }
    return words;
}

bool gives_a_value(const ElementInfo& element) {
    const Family family = element.family;
    return family == Family::Value || family == Family::KeyFrames || family == Family::KeyFrame ||
           family == Family::Easing || family == Family::Style;
}

bool is_a_resource(const ElementInfo& element) { return can_group(resources_grouping, element); }

class SchemaWriter {
public:
    std::string write() && {
        annotate(schema_, "Mote's particle effects. Written by `mote schema`.");
        declare(schema_, info(Kind::Effect), "Effect");
        annotate(
            add_node(schema_, "xs:element", {{"name", "ParticleSystem"}, {"type", "root-system"}}),
            std::string(root_system().help));
        declare(schema_, info(Kind::ResourceDictionary), "ResourceDictionary");

        define(root_system(), "root-system");
        for (const ElementInfo& element : all_elements()) define(element, element.name);
        define_holder("value", gives_a_value).append_attribute("mixed") = true;
        define_holder("resources", is_a_resource);

        std::ostringstream text;
        document_.save(text, " ");
        return text.str();
    }

private:
    static void declare(SchemaNode parent, const ElementInfo& element, std::string_view name) {
        annotate(add_node(parent, "xs:element", {{"name", name}, {"type", element.name}}),
                 std::string(element.help));
    }

    template <class Predicate>
    static void declare_all(SchemaNode parent, Predicate is_wanted) {
        for (const ElementInfo& element : all_elements()) {
            if (!is_wanted(element)) continue;
            declare(parent, element, element.name);
            for (const std::string_view alias : element.aliases) declare(parent, element, alias);
        }
    }

    template <class Predicate>
    SchemaNode define_holder(std::string_view name, Predicate is_wanted) {
        const SchemaNode type = add_node(schema_, "xs:complexType", {{"name", name}});
        declare_all(add_any_number_of(type), is_wanted);
        return type;
    }

    void define(const ElementInfo& element, std::string_view name) {
        SchemaNode type = add_node(schema_, "xs:complexType", {{"name", name}});
        if (element.find(Property::Value) != nullptr) type.append_attribute("mixed") = true;
        define_content(add_any_number_of(type), element);

        for (const PropertyInfo* property : element.properties) {
            annotate(add_node(type, "xs:attribute",
                              {{"name", property->name}, {"type", type_of(*property)}}),
                     meaning_of(*property, element) + ' ' + facts_of(*property));
        }
        // An Include takes parameters. And `x:Key` with no xmlns:x is in no namespace.
        const bool takes_any =
            element.family == Family::Include || element.find(Property::Key) != nullptr;
        add_node(type, "xs:anyAttribute",
                 {{"namespace", takes_any ? "##any" : "##other"}, {"processContents", "skip"}});
    }

    void define_content(SchemaNode choice, const ElementInfo& element) {
        const auto add_property_element = [&](std::string_view owner, std::string_view property,
                                              std::string_view type) {
            return add_node(choice, "xs:element",
                            {{"name", fmt::format("{}.{}", owner, property)}, {"type", type}});
        };
        if (element.family == Family::Dictionary) {
            declare_all(choice, is_a_resource);
            add_property_element(element.name, "MergedDictionaries", "resources");
            return;
        }
        declare_all(choice, [&](const ElementInfo& child) { return element.holds(child.family); });

        std::vector<std::string_view> owners = element.aliases;
        owners.push_back(element.name);
        if (!base_name(element).empty()) owners.push_back(base_name(element));
        for (const std::string_view owner : owners) {
            for (const Grouping& grouping : groupings_of(element))
                add_property_element(owner, grouping.name, type_of(grouping));
            for (const PropertyInfo* property : element.properties) {
                const SchemaNode declared = add_property_element(owner, property->name, "value");
                if (owner == element.name) annotate(declared, meaning_of(*property, element));
            }
        }
    }

    std::string type_of(const Grouping& grouping) {
        if (!grouping.family) return "resources";
        std::string name = fmt::format("list-of-{}", grouping.name);
        if (!schema_.find_child_by_attribute("name", name.c_str())) {
            define_holder(name, [&](const ElementInfo& e) { return can_group(grouping, e); });
        }
        return name;
    }

    // An editor offers the words. Only a keyword is held to them.
    std::string type_of(const PropertyInfo& property) {
        const std::vector<std::string_view> words = offered_words(property);
        if (words.empty()) return "xs:string";
        const bool is_closed = property.type == Type::Keyword;
        std::string& name = word_types_[{words, is_closed}];
        if (!name.empty()) return name;

        name = fmt::format("words-{}", word_types_.size());
        const SchemaNode either =
            add_node(add_node(schema_, "xs:simpleType", {{"name", name}}), "xs:union");
        const SchemaNode offered = add_restricted_text(either);
        for (const std::string_view word : words)
            add_node(offered, "xs:enumeration", {{"value", word}});
        const SchemaNode others = add_restricted_text(either);
        if (is_closed) add_node(others, "xs:pattern", {{"value", keyword_pattern(words)}});
        return name;
    }

    pugi::xml_document document_;
    SchemaNode schema_ =
        add_node(document_.root(), "xs:schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
    std::map<std::pair<std::vector<std::string_view>, bool>, std::string> word_types_;
};

}  // namespace
}  // namespace mote::lang

std::string mote::xml_schema() { return lang::SchemaWriter().write(); }
