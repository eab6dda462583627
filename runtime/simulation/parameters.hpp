// Checks what a game gives to parameters, and remembers those that a whole world shares.
#pragma once

#include <map>

#include "runtime/simulation/instance.hpp"

namespace mote::simulation {

Status check_finite(std::string_view name, const Value& value);

// The place of the named parameter, if the value suits it.
Result<std::size_t> find_parameter(const graph::Effect& effect, std::string_view name,
                                   const Value& value);

class WorldParameters {
public:
    void set(std::string_view name, const Value& value);
    // Gives the instance those values that it declares with world scope and the same type.
    void apply(Instance& instance) const;

private:
    // By type, since two effects may mean different things by one name.
    std::array<std::map<std::string, Value, std::less<>>, 4> values_;
};

}  // namespace mote::simulation
