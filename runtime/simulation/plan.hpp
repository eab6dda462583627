// A verified graph with its programs linked: all that instances of an effect share.
#pragma once

#include "runtime/graph/graph.hpp"
#include "runtime/machine/kernels.hpp"
#include "runtime/machine/routine.hpp"

namespace mote::simulation {

using graph::Flicks;
using graph::Word;

// Where a particle has been. Each place takes a column for each axis.
struct TrailLayout {
    std::uint32_t birthplace = 0, deathplace = 0;
    std::uint32_t death = 0;  // a time, like Layout::birth
    std::uint32_t ring = 0;   // `samples` places; that of time n * interval is number n % samples
    std::uint32_t samples = 0;
    Flicks interval = 0;  // whole steps
};

// Which column holds what. Snapshots hold the columns as they are, so it is part of their format.
struct Layout {
    static constexpr std::uint32_t id = 0;
    static constexpr std::uint32_t birth = 1;
    static constexpr Word no_link = 0xFFFFFFFF;

    bool wide = false;                  // a time takes two columns: its low word, then its high
    std::optional<std::uint32_t> span;  // from birth to death, unless all have fixed_span
    Flicks fixed_span = 0;
    machine::UniformFlicks fixed_spans{0};
    std::uint32_t first_of_programs = 0;
    graph::Body body;                   // the graph's, counted among all columns
    std::optional<std::uint32_t> link;  // the lane at the other end of its spring
    std::uint32_t shortfalls = 0;  // for each Life event: how far its next occasion is, in births
    std::optional<TrailLayout> trail;
    std::uint32_t columns = 0;

    machine::Lives lives(const Word* first, std::size_t pitch) const {
        const auto lanes_from = [&](std::uint32_t low) {
            return machine::FlickLanes{{first + low * pitch, 1},
                                       {wide ? first + (low + 1) * pitch : nullptr, 1}};
        };
        return {lanes_from(birth), span ? lanes_from(*span) : fixed_spans.lanes(wide)};
    }
};

// One program linked twice. Particles born before the present step have all moved for the same
// time, so for them much more is computed once.
struct Variants {
    machine::Routine settled, mixed;
};

// What newborns run. While an instance stands still, its frame is worked out once for them all.
struct Cradle {
    machine::Routine spawn, first_step;
};

struct StripPlan {
    const graph::Strip& graph;
    Variants whole;            // for each particle; of a trail, only its head and span
    machine::Routine profile;  // for each point of a trail
};

struct EmitterPlan {
    const graph::Emitter& graph;
    std::uint32_t number;  // in the effect
    Layout layout;
    Flicks stride = 0;  // the most time that is simulated in one go
    graph::Pace emission_pace;
    bool steps;          // something has to happen as each step begins
    bool ticks = false;  // its stretches end where steps do
    bool in_family;      // it has events or is a child
    bool keeps_lanes;    // something refers to particles by lane, so that a birth may not move them
    bool divisible;      // threads may share its step
    bool skippable;      // the distant past leaves no trace but the count of births
    bool thinned = true;                         // by the quality
    std::uint32_t members;                       // of a group; 1 without springs
    std::uint32_t inherited;                     // how many of a parent's values it reads
    std::size_t capacity;                        // how many to make room for at first
    std::array<bool, 4> watched{};               // by graph::Occasion
    std::vector<std::uint32_t> widths;           // for each event, its child's `inherited`
    std::vector<std::uint32_t> updated_columns;  // those that every update reads

    machine::Routine emission, latch, inspection;
    std::vector<machine::Routine> bursts, reports;
    Cradle still, moving;
    Variants land, step;
    std::vector<Variants> looks;
    std::vector<StripPlan> strips;
    std::optional<machine::Routine> deathbed;  // with trails: where a particle was born or died

    EmitterPlan(const graph::Effect& effect, std::uint32_t emitter);

    // Births fall in [graph.delay, end).
    Flicks end() const { return graph.loop ? graph::forever : graph.delay + graph.duration; }
    bool watches(graph::Occasion occasion) const {
        return watched[static_cast<std::size_t>(occasion)];
    }
    bool counts_deaths() const { return graph.cap > 0 || graph.population > 0; }
    // A style may give Throttle to an emitter that has no use for it.
    bool throttles() const {
        return graph.throttle && graph.cap > 0 && emission.find(graph::Sink::Rate) != nullptr;
    }
    bool grows() const { return graph.springs && graph.springs->grow_time > 0; }
    // Group numbers wrap around here, so that their members' ids need not.
    std::uint64_t groups() const { return (std::uint64_t{1} << 32) / members; }
};

struct EffectPlan {
    const graph::Effect graph;
    std::uint64_t id;
    std::vector<EmitterPlan> emitters;
    std::vector<std::uint32_t> families;  // the emitters that are in one, parents first
    std::vector<ParameterId> parameters;
    std::vector<double> defaults;  // of the parameters, by slot
    bool asks_host = false;

    explicit EffectPlan(graph::Effect verified, std::uint64_t digest = 0);
    EffectPlan(const EffectPlan&) = delete;  // the emitters' plans point into the graph
    EffectPlan& operator=(const EffectPlan&) = delete;
};

}  // namespace mote::simulation
