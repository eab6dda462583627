#include "lang/reading/settings.hpp"

#include <algorithm>

#include "lang/reading/parts.hpp"
#include "lang/reading/value_reader.hpp"
#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"

namespace mote::lang {
namespace {

void add_defaults(Element& element, Reading& reading) {
    Names none;
    // Defaults must be there even when the author's values have used up the budget.
    Budget fresh(reading.diagnostics);
    Reading own{reading.diagnostics, reading.loader, fresh};
    own.dimensions = reading.dimensions;
    for (const PropertyInfo* property : element.info->properties) {
        // Seen from above, only what has a number for each axis differs from 2D.
        const bool is_3d = reading.is_top_down ? property->default_in_3d.find(',') != npos
                                               : reading.dimensions == 3;
        const std::string_view written = is_3d && !property->default_in_3d.empty()
                                             ? property->default_in_3d
                                             : property->default_text;
        if (written.empty() || element.find(property->id) != nullptr) continue;
        const Text text{std::string(written), element.span};
        if (auto datum = ValueReader(*property, none, own).read({element.span, &text})) {
            element.settings.push_back(
                {property, *std::move(datum), element.span, element.span, false});
        }
    }
}

std::optional<double> optional_number(const Element& element, Property property) {
    return element.given(property) ? std::optional(element.number(property)) : std::nullopt;
}

void check_parameter(const Parameter& parameter, const Element& element, const Reading& reading) {
    const auto refuse = [&](Code code, Property property, std::string message) {
        reading.diagnostics.report(code, element.find(property)->value, std::move(message));
    };
    const double min = parameter.min.value_or(-unlimited);
    const double max = parameter.max.value_or(unlimited);
    const auto values = std::span(parameter.default_value.numbers)
                            .first(component_count(parameter.type, reading.dimensions));
    if ((parameter.min || parameter.max) && parameter.type != Type::Number &&
        parameter.type != Type::Vector) {
        refuse(Code::Conflict, parameter.min ? Property::Min : Property::Max,
               "only a number or a vector can have a Min or Max");
    } else if (min > max) {
        refuse(Code::OutOfRange, Property::Max, "Max is below Min");
    } else if (element.given(Property::Default) &&
               (std::ranges::min(values) < min || std::ranges::max(values) > max)) {
        refuse(Code::OutOfRange, Property::Default, "Default must lie between Min and Max");
    }
    if (parameter.space == Space::World && parameter.type != Type::Vector) {
        refuse(Code::Conflict, Property::Space,
               "only a vector can be a point in the world's frame");
    }
}

}  // namespace

std::optional<Setting> read_setting(const RawSetting& raw, Names& names, Reading& reading) {
    std::optional<Datum> datum = ValueReader(*raw.property, names, reading).read(raw.value);
    if (!datum) return std::nullopt;
    const Span value =
        raw.value.text != nullptr ? Slice(*raw.value.text).trimmed().span() : raw.value.name;
    return Setting{raw.property, *std::move(datum), raw.value.name, value};
}

bool read_settings(Element& element, const Gathered& gathered, Names& names, Reading& reading) {
    std::vector<Property> own;
    for (const RawSetting& raw : gathered.settings) {
        if (raw.property->type == Type::Style || !has_enough_axes(raw, reading)) continue;
        if (!raw.from_style) own.push_back(raw.property->id);
        if (std::optional<Setting> setting = read_setting(raw, names, reading))
            element.settings.push_back(*std::move(setting));
    }
    add_defaults(element, reading);
    join_parts(element, own, reading.diagnostics);

    bool complete = true;
    for (const PropertyInfo* property : element.info->properties) {
        if (!property->required || element.given(property->id)) continue;
        complete = false;
        if (gathered.find(property->id) != nullptr) continue;
        reading.diagnostics.report(
            Code::MissingProperty, element.span,
            fmt::format("{} needs {}", element.info->name, quoted(property->name)),
            fmt::format("add {}=\"...\"", property->name));
    }
    return complete;
}

std::optional<Parameter> read_parameter(const Markup& markup, Dictionary* scope, Reading& reading) {
    Element element{&info(Kind::Parameter), markup.name.span};
    Gathered gathered = gather(markup, *element.info, scope, reading);
    for (const Markup* child : gathered.children) {
        reading.diagnostics.report(Code::Misplaced, child->name.span,
                                   "no element can stand in Parameter");
    }
    std::optional<RawSetting> written_default;
    if (const RawSetting* found = gathered.find(Property::Default)) written_default = *found;
    std::erase_if(gathered.settings,
                  [](const RawSetting& s) { return s.property->id == Property::Default; });

    Names none;
    if (!read_settings(element, gathered, none, reading)) return std::nullopt;
    const Text& name = element.get<Text>(Property::Name);
    if (!check_name(name, reading.diagnostics)) return std::nullopt;

    Parameter parameter{name.chars, name.span};
    parameter.min = optional_number(element, Property::Min);
    parameter.max = optional_number(element, Property::Max);
    parameter.scope = element.keyword<ParameterScope>(Property::Scope);
    parameter.space = element.keyword<Space>(Property::Space);
    if (gathered.find(Property::Type) != nullptr && !element.given(Property::Type))
        return parameter;

    const Type declared = element.given(Property::Type) ? element.keyword<Type>(Property::Type)
                          : parameter.space == Space::World && !written_default ? Type::Vector
                                                                                : Type::Any;
    if (written_default) {
        PropertyInfo rules = *written_default->property;
        rules.unit = Unit::Seconds;
        auto datum = ValueReader(rules, none, reading).read(written_default->value, declared);
        if (!datum) return parameter;
        const Term& term = std::get<Term>(*datum);
        parameter.type = term.type;
        if (const auto* literal = term.as<Term::Literal>()) parameter.default_value = *literal;
        element.settings.push_back({written_default->property, term, term.span, term.span});
    } else {
        parameter.type = declared == Type::Any ? Type::Number : declared;
        const double zero =
            std::min(std::max(0.0, parameter.min.value_or(0)), parameter.max.value_or(unlimited));
        parameter.default_value.numbers.fill(parameter.type == Type::Color ? 1 : zero);
    }
    check_parameter(parameter, element, reading);
    return parameter;
}

bool has_enough_axes(const RawSetting& setting, Reading& reading) {
    if (!setting.property->needs_3d || reading.dimensions != 2) return true;
    if (!setting.from_style && !setting.value.broken) {
        reading.diagnostics.report(Code::Conflict, setting.value.name,
                                   fmt::format("{} is for effects in 3D", setting.property->name),
                                   "add Dimensions=\"3\" to the root");
    }
    return false;
}

bool check_name(Slice name, Diagnostics& diagnostics) {
    const bool is_reserved = is_name(name.view()) && is_operator(name.view());
    if (is_name(name.view()) && !is_reserved) return true;
    diagnostics.report(
        Code::BadValue, name.span(),
        fmt::format("{} cannot be a name in an expression", quoted(name.view())),
        is_reserved ? "it is an operator" : "use letters, digits and '_', and begin with a letter");
    return false;
}

}  // namespace mote::lang
