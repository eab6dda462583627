#include "lang/assist/meaning.hpp"

#include <algorithm>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::assist {
namespace {

template <class Row>
const Row* find_named(std::span<const Row> table, std::string_view name) {
    const auto found = std::ranges::find_if(
        table, [name](const Row& row) { return lang::same_word(row.name, name); });
    return found != table.end() ? &*found : nullptr;
}

const Use* use_of(const Source& source, Range range) {
    const Use* use = source.use_at(range.begin);
    return use != nullptr && use->range == range ? use : nullptr;
}

}  // namespace

const lang::BuiltinInfo* find_builtin(std::string_view name) {
    return find_named(lang::all_builtins(), name);
}

const lang::FunctionInfo* find_function(std::string_view name) {
    return find_named(lang::all_functions(), name);
}

std::optional<Rgba> color_of(const Source& source, const Word& word) {
    std::optional<lang::Term> term;
    if (word.kind == WordKind::Color)
        term = lang::parse_color(lang::Text{std::string(source.tree[word.range]), {}});
    if (word.kind == WordKind::Name && (word.slot == Slot::Term || word.slot == Slot::Operand) &&
        use_of(source, word.range) == nullptr) {
        if (const lang::NamedColor* named =
                find_named(lang::named_colors(), source.tree[word.range]))
            term = lang::color_literal(named->argb, {});
    }
    if (!term) return std::nullopt;
    Rgba color = term->as<lang::Term::Literal>()->numbers;
    for (double& channel : color) channel = std::clamp(channel, 0.0, 1.0);
    return color;
}

std::optional<Kind> kind_of(const Source& source, const Value& value, const Word& word) {
    switch (word.kind) {
        case WordKind::Mark: return std::nullopt;
        case WordKind::Function: return Kind::Function;
        case WordKind::Option: return Kind::Property;
        case WordKind::Number:
        case WordKind::Position: return Kind::Number;
        case WordKind::Color: return Kind::Color;
        case WordKind::Operator: return Kind::Operator;
        case WordKind::Name: break;
    }
    if (const Use* use = use_of(source, word.range)) return use->declaration->kind;
    const std::string_view name = source.tree[word.range];
    const auto is_it = [name](std::string_view known) { return lang::same_word(known, name); };
    if ((value.rules != nullptr && std::ranges::any_of(value.rules->keywords, is_it)) ||
        word.slot == Slot::Easing || word.slot == Slot::DrawMode)
        return Kind::Keyword;
    switch (word.slot) {
        case Slot::Form: return Kind::Form;
        case Slot::File: return Kind::File;
        case Slot::TargetType: return Kind::Element;
        case Slot::SetterProperty:
        case Slot::Component: return Kind::Property;
        case Slot::OfParent:
        case Slot::OfOther: return Kind::Builtin;
        case Slot::Term:
        case Slot::Operand: break;
        default: return std::nullopt;
    }
    if (is_it("True") || is_it("False")) return Kind::Keyword;
    if (find_builtin(name) != nullptr || is_it("pi") || is_it("parent") || is_it("other"))
        return Kind::Builtin;
    return color_of(source, word) ? std::optional(Kind::Color) : std::nullopt;
}

std::vector<Swatch> swatches(const Project& project) {
    const Source& source = project.state().own();
    std::vector<Swatch> all;
    for (const Value& value : source.values) {
        for (const Word& word : words_of(source.tree, value)) {
            if (const std::optional<Rgba> color = color_of(source, word))
                all.push_back({word.range, *color});
        }
    }
    return all;
}

std::vector<std::string> spellings_of(const Rgba& color) {
    std::uint32_t argb = 0;
    for (const double channel : {color[3], color[0], color[1], color[2]})
        argb = argb << 8 | static_cast<std::uint32_t>(
                               std::lround(channel > 0 ? std::min(channel, 1.0) * 255 : 0));
    std::vector<std::string> all{argb >> 24 == 255 ? fmt::format("#{:06X}", argb & 0xFFFFFF)
                                                   : fmt::format("#{:08X}", argb)};
    const std::span names = lang::named_colors();
    if (const auto named = std::ranges::find(names, argb, &lang::NamedColor::argb);
        named != names.end())
        all.emplace_back(named->name);
    return all;
}

std::vector<Highlight> highlights(const Project& project) {
    const Source& source = project.state().own();
    std::vector<Highlight> all;
    for (const Node& node : source.tree.nodes()) {
        if (node.info == nullptr && !node.property) continue;
        const Kind kind = node.property ? Kind::Property : Kind::Element;
        all.push_back({node.written_name, kind});
        if (node.end_tag)
            all.push_back({{node.end_tag->begin + 2,
                            node.end_tag->begin + 2 + source.tree[node.written_name].size()},
                           kind});
        for (const Attribute& attribute : node.attributes) {
            if (use_of(source, attribute.name) != nullptr) {
                all.push_back({attribute.name, Kind::Parameter});
            } else if (node.info != nullptr &&
                       node.info->find(source.tree[attribute.name]) != nullptr) {
                all.push_back({attribute.name, Kind::Property});
            }
        }
    }
    for (const Value& value : source.values) {
        for (const Word& word : words_of(source.tree, value)) {
            const Use* use = use_of(source, word.range);
            if (const std::optional<Kind> kind = kind_of(source, value, word))
                all.push_back({word.range, *kind, use != nullptr && use->declares});
        }
    }
    std::ranges::sort(all, {}, &Highlight::range);
    return all;
}

}  // namespace mote::assist
