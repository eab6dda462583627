// Checks what a game gives to parameters, and remembers those that a whole world shares.
#pragma once

#include "runtime/simulation/instance/instance.hpp"

namespace mote::world {

Status check_finite(std::string_view name, const Value& value);

// The place of the parameter, if the value suits it. `name` is for the message, and may be empty.
Result<std::size_t> find_parameter(const simulation::EffectPlan& effect, ParameterId id,
                                   std::string_view name, const Value& value);

// By name and type, since two effects may mean different things by one name.
class SharedParameters {
public:
    explicit SharedParameters(Allocator memory) : values_(memory) {}

    void set(ParameterId id, const Value& value);
    void shift(glm::dvec3 offset);
    // Gives the instance those values that it declares with world scope; or only the one of that
    // name.
    void apply(simulation::Instance& instance, std::optional<ParameterId> only = {}) const;

    template <class Archive>
    void transfer(Archive& archive) {
        archive(values_);
    }

private:
    struct Shared {
        std::uint64_t name = 0;
        ValueType type = ValueType::Number;
        graph::ParameterSlots slots{};
        glm::dvec3 shift{0};  // of the origin since it was set

        template <class Archive>
        void transfer(Archive& archive) {
            archive(name, type, slots[0], slots[1], slots[2], slots[3], shift);
        }
    };

    Array<Shared> values_;
};

}  // namespace mote::world
