// What the inputs mean that are the same for all of an instance's particles.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

inline Flicks cycle_time(const graph::Emitter& emitter, Flicks time) {
    const Flicks active = std::max<Flicks>(time - emitter.delay, 0);
    return emitter.loop ? active % emitter.duration : active;
}

inline float part_of(glm::dquat q, int index) {
    return static_cast<float>(index == 0 ? q.x : index == 1 ? q.y : index == 2 ? q.z : q.w);
}

// A Word, a float or a double.
template <class Value>
void put_lane(Word* lanes, std::size_t lane, Value value) {
    if constexpr (sizeof value == sizeof(double)) {
        machine::put_double(lanes, lane, value);
    } else {
        lanes[lane] = std::bit_cast<Word>(value);
    }
}

// Calls `use(value_of)`, where `value_of(context, moment)` gives a Word, a float or a double.
template <class Use>
void with_instance_input(graph::InputRef from, Use use) {
    using graph::Input;
    using C = const Context&;
    using M = const Moment&;
    const auto i = static_cast<int>(from.index);
    // clang-format off
    switch (from.input) {
        case Input::Seed: return use([](C c, M) { return c.controls.seed; });
        case Input::Scale: return use([i](C c, M) { return c.controls.scale[i]; });
        case Input::Place: return use([i](C c, M m) { return static_cast<float>(c.controls.placement.place(m.time, i)); });
        case Input::Velocity: return use([i](C c, M) { return c.controls.placement.velocity()[i]; });
        case Input::Travel: return use([i](C c, M) { return c.controls.placement.travel()[i]; });
        case Input::Turn: return use([](C c, M m) { return static_cast<float>(c.controls.placement.turn(m.time)); });
        case Input::TurnRate: return use([](C c, M) { return c.controls.placement.turn_rate(); });
        case Input::Orientation: return use([i](C c, M m) { return part_of(c.controls.placement.orientation(m.time), i); });
        case Input::Time: return use([](C, M m) { return graph::to_seconds(m.time); });
        case Input::CycleTime: return use([](C c, M m) { return graph::to_seconds(cycle_time(c.plan.graph, m.time)); });
        case Input::Step: return use([](C, M m) { return static_cast<Word>(m.step); });
        case Input::Parameter: return use([from](C c, M) { return c.controls.parameters[from.index]; });
        case Input::Cause: return use([from](C c, M) { return c.controls.cause(from.index); });
        case Input::NestSeed: return use([from](C c, M) { return whole_cause(c.controls.cause(from.index)); });
        case Input::Held: return use([from](C c, M) { return c.held[from.index]; });
        case Input::Round: return use([](C, M m) { return m.round; });
        case Input::StepElapsed: return use([](C, M m) { return machine::lane_seconds(m.step_elapsed); });
        case Input::StepLength: return use([](C c, M) { return machine::lane_seconds(c.effect.step); });
        case Input::ExactElapsed: return use([](C, M) { return 0.0; });
        default: return use([](C, M) { return 0.0F; });  // a newborn's age, and a trail's head
    }
    // clang-format on
}

}  // namespace mote::simulation
