#include "lang/vocabulary/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lang/text/characters.hpp"
#include "lang/vocabulary/table.hpp"

namespace mote::lang {
namespace {

// A copy's `properties` still point into the original, so each is linked where it will stay.
void link_properties(ElementInfo& element) {
    element.properties.clear();
    for (const PropertyInfo& property : element.own) element.properties.push_back(&property);
    for (const PropertyGroup* group : element.groups) {
        for (const PropertyInfo& property : group->properties)
            element.properties.push_back(&property);
    }
}

struct Vocabulary {
    std::vector<ElementInfo> elements;
    ElementInfo root_system{};
    ElementInfo any_emitter{};

    Vocabulary() {
        for (const auto add : {add_structure, add_emitters, add_forces, add_colliders, add_events,
                               add_strips, add_looks, add_resources, add_key_frames})
            add(elements);
        std::ranges::sort(elements, {}, &ElementInfo::kind);

        root_system = of(Kind::ParticleSystem);
        for (const PropertyInfo& property : of(Kind::Effect).own) {
            if (property.id != Property::Name) root_system.own.push_back(property);
        }
        root_system.children.insert(root_system.children.end(),
                                    {Family::Parameter, Family::Include});

        any_emitter = of(Kind::PointEmitter);
        any_emitter.name = "Emitter";

        for (ElementInfo& element : elements) link_properties(element);
        link_properties(root_system);
        link_properties(any_emitter);
    }

    const ElementInfo& of(Kind kind) const { return elements[static_cast<std::size_t>(kind)]; }
};

const Vocabulary& vocabulary() {
    static const Vocabulary instance;
    return instance;
}

}  // namespace

const PropertyInfo* ElementInfo::find(std::string_view property) const {
    const auto found = std::ranges::find_if(
        properties, [&](const PropertyInfo* p) { return same_word(p->name, property); });
    return found == properties.end() ? nullptr : *found;
}

const PropertyInfo* ElementInfo::find(Property property) const {
    const auto found = std::ranges::find(properties, property, &PropertyInfo::id);
    return found == properties.end() ? nullptr : *found;
}

bool ElementInfo::holds(Family child) const {
    return std::ranges::find(children, child) != children.end();
}

std::span<const ElementInfo> all_elements() { return vocabulary().elements; }

const ElementInfo& info(Kind kind) { return vocabulary().of(kind); }

const ElementInfo* find_element(std::string_view name) {
    const auto matches = [name](std::string_view known) { return same_word(known, name); };
    for (const ElementInfo& element : all_elements()) {
        if (matches(element.name) || std::ranges::any_of(element.aliases, matches)) return &element;
    }
    return nullptr;
}

const ElementInfo& root_system() { return vocabulary().root_system; }

const ElementInfo& any_emitter() { return vocabulary().any_emitter; }

std::string_view base_name(const ElementInfo& element) {
    if (&element == &root_system()) return info(Kind::Effect).name;
    switch (element.family) {
        case Family::Emitter: return any_emitter().name;
        case Family::Easing: return "EasingFunctionBase";
        case Family::KeyFrame:
            return element.find(Property::Value)->type == Type::Color ? "ColorKeyFrame"
                                                                      : "DoubleKeyFrame";
        default: return {};
    }
}

const std::vector<std::string_view>& sprite_names() {
    static const std::vector<std::string_view> names{
        "Ellipse",   "Square", "Glow",   "Smoke", "Spark",   "Star",     "Ring",
        "Band",      "Beam",   "Flame",  "Puff",  "Shard",   "Drop",     "Slash",
        "Hit",       "Bolt",   "Scorch", "Flare", "Shock",   "Splat",    "Bubble",
        "Snowflake", "Heart",  "Blob",   "Noise", "Streaks", "Hexagons", "None"};
    return names;
}

std::string_view describe(Type type) {
    constexpr std::array names{"a number",
                               "a vector",
                               "a colour",
                               "a bool",
                               "a pair",
                               "any value",
                               "a mistake",
                               "a keyword",
                               "text",
                               "a file",
                               "a list of points",
                               "a path",
                               "a grid",
                               "two blend factors",
                               "a key time",
                               "key frames",
                               "an easing",
                               "a style",
                               "an image"};
    return names[static_cast<std::size_t>(type)];
}

std::string_view describe(Stage stage) {
    constexpr std::array names{"fixed", "emitter", "birth", "live", "pixel"};
    return names[static_cast<std::size_t>(stage)];
}

std::string describe_range(const PropertyInfo& property) {
    if (property.min == -unlimited && property.max == unlimited) return {};
    if (property.min == -unlimited) return fmt::format("at most {}", property.max);
    if (property.min == property.max) return fmt::format("{}", property.min);
    if (property.max == unlimited) {
        return fmt::format("{} {}", property.min_excluded ? "above" : "at least", property.min);
    }
    return fmt::format("from {} to {}", property.min, property.max);
}

}  // namespace mote::lang
