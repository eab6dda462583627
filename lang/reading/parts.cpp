#include "lang/reading/parts.hpp"

#include <algorithm>
#include <tuple>

namespace mote::lang {
namespace {

const Term& term_of(const Setting& setting) { return std::get<Term>(setting.datum); }

Part part_of(const Setting& setting) {
    return setting.property->part.value_or(Part{setting.property->id, Part::Alternative});
}

std::vector<Term> split(const Term& whole) {
    if (whole.type != Type::Vector) return {whole};
    std::vector<Term> axes;
    for (std::size_t i = 0; i < component_count(Type::Vector); ++i)
        axes.push_back({Term::Component{i}, Type::Number, whole.span, {whole}});
    return axes;
}

Term unite(std::vector<Term> axes) {
    if (axes.size() == 1) return std::move(axes.front());
    const Span span = axes.front().span;
    return {Function::Vec, Type::Vector, span, std::move(axes)};
}

Term with_axes(const Term& base, std::span<const Setting> parts) {
    std::vector<Term> axes = split(base);
    for (const Setting& part : parts) axes[part_of(part).axis.value_or(0)] = term_of(part);
    return unite(std::move(axes));
}

// A side that is left out is the base's, unless that would lie beyond the side that is given.
Term as_range(const Term& base, std::span<const Setting> parts, const PropertyInfo& whole) {
    const bool base_is_range = base.as<Term::Range>() != nullptr;
    std::array ends{split(base_is_range ? base.operands[0] : base),
                    split(base_is_range ? base.operands[1] : base)};
    std::array<std::array<bool, component_count(Type::Vector)>, 2> given{};
    // Those for one axis are more particular, so they come last.
    for (const bool for_one_axis : {false, true}) {
        for (const Setting& setting : parts) {
            const Part part = part_of(setting);
            if (part.axis.has_value() != for_one_axis) continue;
            const std::size_t side = part.role == Part::Low ? 0 : 1;
            std::size_t axis = part.axis.value_or(0);
            for (Term& value : split(term_of(setting))) {
                given[side][axis] = true;
                ends[side][axis++] = std::move(value);
            }
        }
    }
    const Span span = parts.front().value;
    for (std::size_t axis = 0; axis < ends[0].size(); ++axis) {
        if (given[0][axis] == given[1][axis]) continue;
        const std::size_t open = given[0][axis] ? 1 : 0;
        ends[open][axis] = {open == 0 ? Function::Min : Function::Max,
                            Type::Number,
                            span,
                            {ends[0][axis], ends[1][axis]}};
    }
    return {Term::Range{},
            base.type,
            span,
            {unite(std::move(ends[0])), unite(std::move(ends[1]))},
            draw_of(whole.name, 0)};
}

Term as_fade(const Term& base, std::span<const Setting> parts) {
    Term fade{Term::Curve{{{0}, {1}}}, base.type, parts.front().value, {base, base}};
    for (const Setting& part : parts)
        fade.operands[part_of(part).role == Part::Start ? 0 : 1] = term_of(part);
    return fade;
}

bool starts_at_birth(const Term& curve) {
    const auto at_birth = [](const CurveKey& key) { return key.share == 0 && key.seconds == 0; };
    return std::ranges::any_of(std::get<Term::Curve>(curve.form).keys, at_birth);
}

// Before its first key, a curve of key frames moves from the property's base value.
Term from_base(const Term& base, Term curve) {
    if (starts_at_birth(curve)) return curve;
    std::vector<CurveKey>& keys = std::get<Term::Curve>(curve.form).keys;
    keys.insert(keys.begin(), CurveKey{});
    curve.operands.insert(curve.operands.begin(), base);
    return curve;
}

// Takes the parts of `whole` that have one of the two roles out of the element.
std::vector<Setting> take_parts(Element& element, Property whole, Part::Role first,
                                Part::Role second) {
    std::vector<Setting> parts;
    std::erase_if(element.settings, [&](const Setting& setting) {
        const Part part = part_of(setting);
        const bool taken = part.whole == whole && (part.role == first || part.role == second);
        if (taken) parts.push_back(setting);
        return taken;
    });
    return parts;
}

void join(Element& element, const PropertyInfo& whole, std::span<const Property> own,
          Diagnostics& diagnostics) {
    const Setting* base = element.find(whole.id);
    if (base == nullptr && whole.part) base = element.find(whole.part->whole);
    if (base == nullptr) return;
    Setting joined{&whole, base->datum};
    Term& term = std::get<Term>(joined.datum);
    const auto take = [&](Part::Role first, Part::Role second) {
        std::vector<Setting> parts = take_parts(element, whole.id, first, second);
        if (!parts.empty())
            std::tie(joined.name, joined.value) = std::tie(parts.front().name, parts.front().value);
        return parts;
    };

    if (const auto keys = take(Part::Keys, Part::Keys); !keys.empty()) {
        const auto is_own = [own](Property id) { return std::ranges::find(own, id) != own.end(); };
        if (is_own(whole.id) && starts_at_birth(term_of(keys.front()))) {
            diagnostics.report(Code::SetTwice, keys.front().name,
                               fmt::format("{} and {} set the same thing in two ways", whole.name,
                                           keys.front().property->name),
                               "keep one of the two, or start the key frames after 0%");
        }
        term = from_base(term, term_of(keys.front()));
    }
    if (const auto axes = take(Part::Axis, Part::Axis); !axes.empty()) term = with_axes(term, axes);
    if (const auto ends = take(Part::Low, Part::High); !ends.empty())
        term = as_range(term, ends, whole);
    if (const auto ends = take(Part::Start, Part::End); !ends.empty()) term = as_fade(term, ends);

    std::erase_if(element.settings,
                  [&](const Setting& setting) { return setting.property->id == whole.id; });
    element.settings.push_back(std::move(joined));
}

}  // namespace

void join_parts(Element& element, std::span<const Property> own, Diagnostics& diagnostics) {
    std::vector<Property> wholes;
    for (const Setting& setting : element.settings) {
        if (part_of(setting).role < Part::Alternative) wholes.push_back(part_of(setting).whole);
    }
    // In the table's order, so that Size is whole before ParticleWidth falls back on it.
    for (const PropertyInfo* property : element.info->properties) {
        if (std::ranges::find(wholes, property->id) != wholes.end())
            join(element, *property, own, diagnostics);
    }
}

}  // namespace mote::lang
