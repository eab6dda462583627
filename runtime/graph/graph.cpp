#include "runtime/graph/graph.hpp"

#include <algorithm>
#include <cmath>

namespace mote::graph {
namespace {

std::uint8_t to_byte(double channel) {
    return channel > 0 ? static_cast<std::uint8_t>(std::lround(std::fmin(channel, 1) * 255)) : 0;
}

}  // namespace

std::optional<std::vector<std::uint32_t>> order_families(std::span<const Emitter> emitters) {
    std::vector<std::uint32_t> parents(emitters.size());
    for (const Emitter& emitter : emitters) {
        for (const Event& event : emitter.events) {
            if (event.child) ++parents[*event.child];
        }
    }
    std::vector<std::uint32_t> order;
    std::size_t members = 0;
    for (std::uint32_t i = 0; i < emitters.size(); ++i) {
        if (!is_in_family(emitters[i])) continue;
        ++members;
        if (parents[i] == 0) order.push_back(i);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const Event& event : emitters[order[next]].events) {
            if (event.child && --parents[*event.child] == 0) order.push_back(*event.child);
        }
    }
    return order.size() == members ? std::optional(std::move(order)) : std::nullopt;
}

bool is_skippable(const Emitter& emitter) {
    const auto regular = [](const Burst& burst) { return burst.program.pace() <= Pace::Control; };
    return emitter.emission.pace() <= Pace::Control &&
           std::ranges::all_of(emitter.bursts, regular) && emitter.longest_life < forever &&
           emitter.cap == 0 && emitter.population == 0 && !emitter.springs &&
           !is_in_family(emitter) && !asks_host(emitter);
}

bool asks_host(const Emitter& emitter) {
    return std::ranges::count(emitter.colliders, Shape::Host, &Collider::shape) > 0;
}

bool is_quick_to_play(const Effect& effect, Flicks time, Flicks most_steps) {
    return std::ranges::all_of(effect.emitters, [&](const Emitter& emitter) {
        const double own = static_cast<double>(time) * effect.speed_of(emitter.nest);
        const double played =
            is_skippable(emitter) ? std::min(own, static_cast<double>(emitter.longest_life)) : own;
        return played <= static_cast<double>(most_steps * effect.step);
    });
}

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

ParameterSlots to_slots(const ParameterInfo& parameter, const Value& value) {
    ParameterSlots slots = to_slots(value);
    for (double& number : slots) {
        if (parameter.min) number = std::fmax(number, *parameter.min);
        if (parameter.max) number = std::fmin(number, *parameter.max);
    }
    return slots;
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
