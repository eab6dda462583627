#include "runtime/world/parameters.hpp"

#include <algorithm>
#include <cmath>

namespace mote::world {
namespace {

std::string describe(ValueType type) {
    constexpr std::array names{"a number", "a vector", "a colour", "a bool"};
    return names[static_cast<std::size_t>(type)];
}

}  // namespace

Status check_finite(std::string_view name, const Value& value) {
    const auto finite = [](double slot) { return std::isfinite(slot); };
    if (std::ranges::all_of(graph::to_slots(value), finite)) return {};
    return Error{ErrorCode::InvalidArgument,
                 "the value for '" + std::string(name) + "' is not finite"};
}

Result<std::size_t> find_parameter(const simulation::EffectPlan& effect, ParameterId id,
                                   std::string_view name, const Value& value) {
    const auto place = static_cast<std::size_t>(std::ranges::find(effect.parameters, id) -
                                                effect.parameters.begin());
    if (place == effect.parameters.size()) {
        return Error{ErrorCode::UnknownName,
                     name.empty() ? "the effect has no such parameter"
                                  : "the effect has no parameter '" + std::string(name) + "'"};
    }
    const ParameterInfo& found = effect.graph.parameters[place];
    if (const ValueType type = found.default_value.type(); type != value.type()) {
        return Error{ErrorCode::InvalidArgument, "'" + found.name + "' is " + describe(type) +
                                                     ", not " + describe(value.type())};
    }
    if (const Status finite = check_finite(found.name, value); !finite) return finite.error();
    return place;
}

void SharedParameters::set(ParameterId id, const Value& value) {
    const Shared shared{id.hash(), value.type(), graph::to_slots(value)};
    const auto known = std::ranges::find_if(values_, [&](const Shared& other) {
        return other.name == shared.name && other.type == shared.type;
    });
    (known != values_.end() ? *known : values_.emplace_back()) = shared;
}

void SharedParameters::shift(glm::dvec3 offset) {
    for (Shared& shared : values_) shared.shift += offset;
}

void SharedParameters::apply(simulation::Instance& instance,
                             std::optional<ParameterId> only) const {
    const simulation::EffectPlan& effect = *instance.plan();
    for (std::size_t i = 0; i < effect.parameters.size(); ++i) {
        const ParameterInfo& declared = effect.graph.parameters[i];
        if (declared.scope != ParameterScope::World || (only && *only != effect.parameters[i]))
            continue;
        for (const Shared& shared : values_) {
            if (shared.name != effect.parameters[i].hash() ||
                shared.type != declared.default_value.type())
                continue;
            instance.set(i, graph::from_slots(shared.type, shared.slots), shared.shift);
        }
    }
}

}  // namespace mote::world
