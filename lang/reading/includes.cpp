#include "lang/reading/includes.hpp"

#include <algorithm>

#include "lang/reading/read_document.hpp"
#include "lang/reading/resources.hpp"
#include "lang/reading/settings.hpp"
#include "lang/reading/value_reader.hpp"
#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

void read_argument(Element& include, std::string_view name, const RawValue& value, Names& names,
                   Reading& reading) {
    const std::vector<Parameter>& parameters = include.included->parameters;
    auto found = std::ranges::find(parameters, name, &Parameter::name);
    if (found == parameters.end())
        found = std::ranges::find_if(parameters,
                                     [&](const Parameter& p) { return same_word(p.name, name); });
    if (found == parameters.end()) {
        Suggester suggester(name);
        for (const Parameter& parameter : parameters) suggester.consider(parameter.name);
        for (const PropertyInfo* property : include.info->properties)
            suggester.consider(property->name);
        return reading.diagnostics.report(
            Code::UnknownProperty, value.name,
            fmt::format("the included effect has no parameter {}", quoted(name)),
            suggester.fix("declare it there, with a <Parameter>"));
    }
    if (found->type == Type::Invalid) return;
    std::optional<Term>& argument =
        include.arguments[static_cast<std::size_t>(found - parameters.begin())];
    if (argument)
        return reading.diagnostics.report(Code::SetTwice, value.name,
                                          fmt::format("{} is set twice", found->name));

    PropertyInfo rules{Property::Value, found->name, found->type, Stage::Emitter, {}, {},
                       Unit::Seconds};
    rules.min = found->min.value_or(-unlimited);
    rules.max = found->max.value_or(unlimited);
    if (auto datum = ValueReader(rules, names, reading).read(value))
        argument = std::get<Term>(*std::move(datum));
}

}  // namespace

bool is_undecided(Property property) {
    using enum Property;
    return std::ranges::count(std::array{Rotation, Trigger, Duration, TimeScale, Layer, Follow},
                              property) > 0;
}

std::vector<RawSetting> take_undecided(Gathered& gathered) {
    std::vector<RawSetting> taken;
    std::erase_if(gathered.settings, [&taken](const RawSetting& raw) {
        if (is_undecided(raw.property->id)) taken.push_back(raw);
        return is_undecided(raw.property->id);
    });
    return taken;
}

bool read_include(Element& include, const Gathered& gathered, std::span<const RawSetting> undecided,
                  Dictionary* scope, Names& names, Reading& reading) {
    const Text& source = include.get<Text>(Property::Source);
    const OpenFile file(source, reading);
    if (file.root() == nullptr) return false;
    if (same_word(file.root()->name.chars, "ResourceDictionary")) {
        reading.diagnostics.report(
            Code::BadRoot, source.span,
            fmt::format("{} is a library, not an effect", quoted(source.chars)),
            "name it in <Effect.Resources>, with <ResourceDictionary Source=\"...\"/>");
        return false;
    }
    const std::size_t dimensions = reading.dimensions;
    const bool is_top_down = reading.is_top_down;
    include.included = read_effect(*file.root(), reading);
    reading.is_top_down = is_top_down;
    reading.dimensions = dimensions;
    if (!include.included) return false;
    if (const auto own =
            static_cast<std::size_t>(include.included->root.number(Property::Dimensions));
        own != dimensions) {
        reading.diagnostics.report(Code::Conflict, source.span,
                                   fmt::format("{} is an effect in {}D, and this one is in {}D",
                                               quoted(source.chars), own, dimensions));
        return false;
    }
    const std::size_t parameters = include.included->parameters.size();
    if (!reading.budget.charge(Cost::PartsRead, parameters, include.span)) return false;
    include.arguments.resize(parameters);
    for (const Attribute* attribute : gathered.others)
        read_argument(include, attribute->name.chars,
                      {attribute->name.span, &attribute->value, {}, scope, attribute->broken},
                      names, reading);
    for (const RawSetting& raw : undecided) {
        const auto is_namesake = [&raw](const Parameter& p) {
            return same_word(p.name, raw.property->name);
        };
        if (std::ranges::any_of(include.included->parameters, is_namesake)) {
            read_argument(include, raw.property->name, raw.value, names, reading);
        } else if (std::optional<Setting> own = read_setting(raw, names, reading)) {
            std::erase_if(include.settings,
                          [&raw](const Setting& s) { return s.property == raw.property; });
            include.settings.push_back(*std::move(own));
        }
    }
    return true;
}

}  // namespace mote::lang
