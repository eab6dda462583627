#include "compiler/import/tidy.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/values/decimal_comma.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/vocabulary.hpp"

namespace mote::compiler {
namespace {

using lang::Attribute;
using lang::ElementInfo;
using lang::Markup;
using lang::Part;
using lang::PropertyInfo;
using lang::same_word;

std::string_view bare(const lang::Text& text) { return lang::Slice(text).trimmed().view(); }

std::string value_or(const Markup& element, std::string_view attribute,
                     std::string_view otherwise) {
    const Attribute* found = element.find(attribute);
    return std::string(found != nullptr ? bare(found->value) : otherwise);
}

// In the place of the first of the attributes that it replaces, or else last.
void replace_attributes(Markup& element, const std::function<bool(const Attribute&)>& is_replaced,
                        std::string_view name, std::string value) {
    std::vector<Attribute>& attributes = element.attributes;
    const auto place = std::ranges::find_if(attributes, is_replaced) - attributes.begin();
    std::erase_if(attributes, is_replaced);
    attributes.insert(attributes.begin() + place,
                      Attribute{{std::string(name), {}}, {std::move(value), {}}});
}

const PropertyInfo* property_of(const Markup& child, const ElementInfo& owner) {
    const auto name = child.property_name();
    return name ? owner.find(name->view()) : nullptr;
}

// Resources come first, and an empty or needless container goes.
void unwrap_containers(Markup& element, const ElementInfo& info) {
    std::vector<Markup> resources;
    std::vector<Markup> others;
    for (Markup& child : element.children) {
        const auto name = child.property_name();
        if (!name || property_of(child, info) != nullptr) {
            others.push_back(std::move(child));
        } else if (!same_word(name->view(), "Resources")) {
            std::ranges::move(child.children, std::back_inserter(others));
        } else if (!child.children.empty()) {
            resources.push_back(std::move(child));
        }
    }
    std::ranges::move(others, std::back_inserter(resources));
    element.children = std::move(resources);
}

std::optional<lang::Text> as_attribute_value(const Markup& property) {
    if (property.children.empty()) return property.text;
    const Markup& value = property.children.front();
    const ElementInfo* info = lang::find_element(value.name.chars);
    if (info == nullptr || info->kind != lang::Kind::Vector || !value.children.empty())
        return std::nullopt;
    if (!value.text.chars.empty()) return value.text;
    const std::string axes = value_or(
        value, "Value", lang::write_vector(value_or(value, "X", "0"), value_or(value, "Y", "0")));
    return lang::parse_numbers(axes) ? std::optional(lang::Text{axes, {}}) : std::nullopt;
}

void inline_properties(Markup& element, const ElementInfo& info) {
    std::erase_if(element.children, [&](const Markup& child) {
        const PropertyInfo* property = property_of(child, info);
        const auto value = property != nullptr && property->type != lang::Type::KeyFrames
                               ? as_attribute_value(child)
                               : std::nullopt;
        if (value) element.attributes.push_back({{std::string(property->name), {}}, *value});
        return value.has_value();
    });
}

// The attributes that give the two ends of one property, such as MinMass and MaxMass.
struct Ends {
    const ElementInfo& element;
    const PropertyInfo& whole;
    Part::Role first, second;

    std::optional<Part> part_in(const Attribute& attribute) const {
        const PropertyInfo* property = element.find(attribute.name.chars);
        const std::optional<Part> part = property != nullptr ? property->part : std::nullopt;
        return part && part->whole == whole.id && (part->role == first || part->role == second)
                   ? part
                   : std::nullopt;
    }

    // Nothing unless literals give every axis of that end.
    std::optional<std::string> write(const Markup& markup, Part::Role role) const {
        std::vector<std::string> axes(whole.type == lang::Type::Vector ? 2 : 1);
        for (const Attribute& attribute : markup.attributes) {
            const std::optional<Part> part = part_in(attribute);
            if (!part || part->role != role) continue;
            auto numbers = lang::parse_numbers(attribute.value.chars);
            if (const auto seconds = lang::parse_seconds(bare(attribute.value)))
                numbers = {*seconds};
            if (!numbers || part->axis.value_or(0) >= axes.size()) return std::nullopt;
            for (std::size_t i = 0; i < axes.size(); ++i) {
                if (part->axis ? *part->axis == i : axes[i].empty())
                    axes[i] = fmt::format("{}", (*numbers)[std::min(i, numbers->size() - 1)]);
            }
        }
        if (std::ranges::any_of(axes, &std::string::empty)) return std::nullopt;
        return axes.size() == 1 ? axes[0] : lang::write_vector(axes[0], axes[1]);
    }
};

void join_ends(Markup& element, const ElementInfo& info, Part::Role first, Part::Role second) {
    for (const PropertyInfo* whole : info.properties) {
        const Ends ends{info, *whole, first, second};
        const auto is_end = [&ends](const Attribute& attribute) {
            return ends.part_in(attribute).has_value();
        };
        const auto from = ends.write(element, first);
        const auto to = from ? ends.write(element, second) : std::nullopt;
        if (!from || !to) continue;
        replace_attributes(element, is_end, whole->name,
                           from == to           ? *from
                           : first == Part::Low ? *from + ".." + *to
                                                : fmt::format("{{Curve {}, {}}}", *from, *to));
    }
}

void join_ranges(Markup& element, const ElementInfo& info) {
    join_ends(element, info, Part::Low, Part::High);
}
void join_fades(Markup& element, const ElementInfo& info) {
    join_ends(element, info, Part::Start, Part::End);
}

// Only linear keys at shares of the life have a short form. Before the first, the value moves from
// `base`.
std::optional<std::string> as_curve(const std::vector<Markup>& keys, const std::string& base) {
    std::string items;
    double last = 0;
    for (const Markup& key : keys) {
        const std::string time = value_or(key, "KeyTime", "");
        const std::string value = value_or(key, "Value", "");
        const double percent =
            time.ends_with('%') ? lang::parse_number(time.substr(0, time.size() - 1)).value_or(-1)
                                : -1;
        if (!lang::canonical(key.name.chars).starts_with("linear") || value.empty() ||
            percent < last)
            return std::nullopt;
        const bool is_first = items.empty();
        if (is_first && percent > 0) items = base;
        items += (items.empty() ? "" : ", ") +
                 (value.find(',') == std::string::npos ? value : '\'' + value + '\'');
        const bool is_implied =
            (is_first && percent == 0) || (&key == &keys.back() && percent == 100);
        if (!is_implied) items += fmt::format(" {}%", percent);
        last = percent;
    }
    return items.empty() ? std::nullopt : std::optional("{Curve " + items + '}');
}

void shorten_key_frames(Markup& element, const ElementInfo& info) {
    std::erase_if(element.children, [&](const Markup& child) {
        const PropertyInfo* frames = property_of(child, info);
        if (frames == nullptr || !frames->part || frames->part->role != Part::Keys) return false;
        const PropertyInfo& whole = *info.find(frames->part->whole);
        const bool is_wrapped =
            child.children.size() == 1 &&
            lang::canonical(child.children[0].name.chars).ends_with("collection");
        const auto curve = as_curve(is_wrapped ? child.children[0].children : child.children,
                                    value_or(element, whole.name, whole.default_text));
        if (!curve) return false;
        replace_attributes(
            element, [&whole](const Attribute& a) { return same_word(a.name.chars, whole.name); },
            whole.name, *curve);
        return true;
    });
}

// {Curve Red} is Red.
void flatten_curves(Markup& element, const ElementInfo& /*info*/) {
    for (Attribute& attribute : element.attributes) {
        const auto extension = lang::as_extension(attribute.value);
        if (extension && same_word(extension->name.view(), "Curve") &&
            extension->inside.view().find_first_of(", ") == std::string_view::npos)
            attribute.value = {std::string(extension->inside.view()), {}};
    }
}

bool is_default(std::string_view value, const PropertyInfo& property, const ElementInfo& info) {
    std::string_view fallback = property.default_text;
    if (property.part && property.part->role == Part::Axis)
        fallback = info.find(property.part->whole)->default_text;
    const auto number = lang::parse_number(fallback);
    const auto numbers = lang::parse_numbers(value);
    if (!number || !numbers) return !fallback.empty() && same_word(value, fallback);
    return std::ranges::all_of(*numbers,
                               [wanted = *number](double axis) { return axis == wanted; });
}

void drop_defaults(Markup& element, const ElementInfo& info) {
    std::erase_if(element.attributes, [&info](const Attribute& attribute) {
        const PropertyInfo* property = info.find(attribute.name.chars);
        // On an emitter, Gravity="0" overrides the system's.
        const bool overrides = property != nullptr && info.family == lang::Family::Emitter &&
                               property->stage == lang::Stage::Live &&
                               lang::info(lang::Kind::ParticleSystem).find(property->id) != nullptr;
        return property != nullptr && !overrides &&
               is_default(bare(attribute.value), *property, info);
    });
}

using TidyRule = void (*)(Markup& element, const ElementInfo& info);

// Resources and values are left as they are.
void apply_throughout(TidyRule rule, Markup& element) {
    const ElementInfo* info = lang::find_element(element.name.chars);
    if (info == nullptr) return;
    rule(element, *info);
    for (Markup& child : element.children) apply_throughout(rule, child);
}

}  // namespace

Markup tidy(Markup root, const std::function<bool(const Markup&)>& plays_the_same) {
    for (const TidyRule rule : {unwrap_containers, inline_properties, join_ranges, join_fades,
                                shorten_key_frames, flatten_curves, drop_defaults}) {
        Markup changed = root;
        apply_throughout(rule, changed);
        if (plays_the_same(changed)) root = std::move(changed);
    }
    return root;
}

}  // namespace mote::compiler
