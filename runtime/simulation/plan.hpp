// A verified graph with its programs linked: all that instances of an effect share.
#pragma once

#include "runtime/graph/graph.hpp"
#include "runtime/machine/routine.hpp"

namespace mote::simulation {

using graph::Flicks;

// Which column holds what. The runtime's own come first, then the programs'.
struct Layout {
    static constexpr std::uint32_t id = 0;
    static constexpr std::uint32_t birth = 1;

    bool wide = false;                  // a time takes two columns: its low word, then its high
    std::optional<std::uint32_t> span;  // from birth to death, unless all have fixed_span
    Flicks fixed_span = 0;
    std::uint32_t first_of_programs = 0;
    std::uint32_t columns = 0;
};

// One program linked twice. Particles born before the present step have all moved for the same
// time, so for them much more is computed once.
struct Variants {
    machine::Routine settled, mixed;
};

struct EmitterPlan {
    const graph::Emitter& graph;
    Layout layout;

    machine::Routine emission, latch, spawn, first_step, inspection;
    std::vector<machine::Routine> bursts;
    Variants step;
    std::vector<Variants> looks;

    graph::Pace emission_pace;
    bool steps;      // something has to happen as each step begins
    bool skippable;  // the distant past leaves no trace but the count of births
    Flicks stride;   // the most time that is simulated in one go

    EmitterPlan(const graph::Emitter& emitter, Flicks step_length);

    // Births fall in [graph.delay, end).
    Flicks end() const { return graph.loop ? graph::forever : graph.delay + graph.duration; }
};

struct EffectPlan {
    const graph::Effect graph;
    std::vector<EmitterPlan> emitters;

    explicit EffectPlan(graph::Effect verified);
    EffectPlan(const EffectPlan&) = delete;  // the emitters' plans point into the graph
    EffectPlan& operator=(const EffectPlan&) = delete;
};

}  // namespace mote::simulation
