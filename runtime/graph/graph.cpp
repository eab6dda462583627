#include "runtime/graph/graph.hpp"

namespace mote::graph {
namespace {

std::uint8_t to_byte(double channel) {
    return channel > 0 ? static_cast<std::uint8_t>(std::lround(std::fmin(channel, 1) * 255)) : 0;
}

}  // namespace

ParameterSlots to_slots(const Value& value) {
    if (const auto* number = value.as<double>()) return {intended(*number)};
    if (const auto* v = value.as<glm::vec3>()) {
        return {intended(v->x), intended(v->y), intended(v->z)};
    }
    if (const auto* c = value.as<Color>()) {
        return {c->r / 255.0, c->g / 255.0, c->b / 255.0, c->a / 255.0};
    }
    return {*value.as<bool>() ? 1.0 : 0.0};
}

Value from_slots(ValueType type, const ParameterSlots& slots) {
    switch (type) {
        case ValueType::Vector: return glm::vec3(slots[0], slots[1], slots[2]);
        case ValueType::Color:
            return Color{to_byte(slots[0]), to_byte(slots[1]), to_byte(slots[2]),
                         to_byte(slots[3])};
        case ValueType::Bool: return slots[0] != 0;
        case ValueType::Number: break;
    }
    return slots[0];
}

}  // namespace mote::graph
