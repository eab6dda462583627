#include "runtime/simulation/parameters.hpp"

#include <algorithm>

namespace mote::simulation {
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

Result<std::size_t> find_parameter(const graph::Effect& effect, std::string_view name,
                                   const Value& value) {
    const auto found = std::ranges::find(effect.parameters, name, &ParameterInfo::name);
    if (found == effect.parameters.end()) {
        return Error{ErrorCode::UnknownName,
                     "the effect has no parameter '" + std::string(name) + "'"};
    }
    if (const ValueType type = found->default_value.type(); type != value.type()) {
        return Error{ErrorCode::InvalidArgument, "'" + found->name + "' is " + describe(type) +
                                                     ", not " + describe(value.type())};
    }
    if (const Status finite = check_finite(name, value); !finite) return finite.error();
    return static_cast<std::size_t>(found - effect.parameters.begin());
}

void WorldParameters::set(std::string_view name, const Value& value) {
    auto& values = values_[static_cast<std::size_t>(value.type())];
    if (const auto known = values.find(name); known != values.end()) {
        known->second = value;
    } else {
        values.emplace(name, value);
    }
}

void WorldParameters::apply(Instance& instance) const {
    const std::vector<ParameterInfo>& declared = instance.plan()->graph.parameters;
    for (std::size_t i = 0; i < declared.size(); ++i) {
        if (declared[i].scope != ParameterScope::World) continue;
        const auto& values = values_[static_cast<std::size_t>(declared[i].default_value.type())];
        if (const auto shared = values.find(declared[i].name); shared != values.end())
            instance.set(i, shared->second);
    }
}

}  // namespace mote::simulation
