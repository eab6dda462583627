// A verified graph with its programs linked: all that instances of an effect share.
#pragma once

#include <mutex>

#include "runtime/machine/routine.hpp"
#include "runtime/shading/pixels.hpp"
#include "runtime/simulation/plan/extent_plan.hpp"
#include "runtime/simulation/plan/gpu_plan.hpp"
#include "runtime/simulation/plan/outline.hpp"

namespace mote::simulation {

// One program, for a block that has the lanes of many instances. See machine::split.
struct SharedRoutine {
    machine::Routine instances, lanes;
    std::vector<std::uint32_t> stored;  // the columns that it writes
};

// One program linked three times. Particles born before the present step have all moved for the
// same time, so for them much more is computed once.
struct Variants {
    machine::Routine settled, mixed;
    SharedRoutine shared;
};

// What newborns run. While an instance stands still, its frame is worked out once for them all.
template <class Routine>
struct BirthRoutines {
    Routine spawn, first_step;
};

struct DrawingPlan {
    const graph::Drawing& graph;
    std::vector<Variants> looks{};
    std::unique_ptr<const PixelStage> pixels{};
};

struct StripPlan {
    const graph::Strip& graph;
    // For each particle. Of a trail it gives the head, the span and the wrap, and what `points`
    // needs.
    SharedRoutine whole;
    machine::Routine points;                  // of a trail. Its Sink::Held is Input::Along
    std::vector<machine::OutputPort> held{};  // where `whole` leaves those values
    std::unique_ptr<const PixelStage> pixels{};
};

struct CrowdPlan {
    const graph::Crowd& graph;
    machine::Routine meet, pair;
    std::uint32_t ordinal = 0;  // among the crowd's members
};

// Who is in one crowd.
struct CrowdRoll {
    struct Entry {
        std::uint32_t emitter, crowd;  // the second among that emitter's
    };

    graph::Crowd::Kind kind;
    std::vector<Entry> members{};
};

struct EmitterPlan : StoragePlan {
    const graph::Emitter& graph;
    std::uint32_t number;  // in the effect
    Flicks stride = 0;     // the most time that is simulated in one go
    // From a birth until nothing is left of it: no particle, trail or descendant.
    Flicks reach;
    graph::Pace emission_pace;
    bool steps;          // something has to happen as each step begins
    bool ticks = false;  // its intervals end where steps do
    bool in_family;      // see graph::is_in_family
    bool divisible;      // threads may share its step
    bool skippable;      // see graph::is_skippable
    // Neither it nor a descendant sends events, so the quality and the budget may thin it.
    bool expendable = true;
    std::uint32_t members;              // of a group; 1 without springs
    std::uint32_t inherited;            // how many of a parent's values it reads
    std::array<bool, 4> watched{};      // by graph::Occasion
    std::vector<std::uint32_t> widths;  // for each event, its child's `inherited`

    machine::Routine emission, latch, inspection;
    std::vector<machine::Routine> bursts, reports;
    BirthRoutines<machine::Routine> still, moving;
    // If nothing in an update needs its newborns' values, so that they can wait for others.
    std::optional<BirthRoutines<SharedRoutine>> shared_births;
    Variants land, step;
    std::vector<DrawingPlan> drawings;
    std::vector<StripPlan> strips;
    // With trails that remember places: where a particle is, now and at its birth or death.
    Variants heads;
    machine::Routine trail_ends;
    ExtentPlan extent;

    std::uint32_t place = number;  // among the emitters of a play of its nest
    bool awaits_triggers = false;  // and so is never over
    bool reads_host_shape = false;
    std::uint64_t name_hash = 0;  // as of a ParameterId
    // An event whose children follow the particle. Its report says where that is.
    std::optional<std::uint32_t> leads{};
    machine::Routine rescale;
    std::vector<CrowdPlan> crowds;

    EmitterPlan(const graph::Effect& effect, std::uint32_t emitter);

    // Null if it must play on the processor. It is made when it is first asked for.
    const GpuPlan* gpu_plan(const graph::Effect& effect) const;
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
    bool is_endless() const;
    bool grows() const { return graph.springs && graph.springs->grow_time > 0; }
    // Group numbers wrap around here, so that their members' ids need not.
    std::uint64_t groups() const { return (std::uint64_t{1} << 32) / members; }

private:
    struct LaterGpuPlan {
        std::once_flag made;
        std::unique_ptr<const GpuPlan> plan;
    };
    std::unique_ptr<LaterGpuPlan> gpu_ = std::make_unique<LaterGpuPlan>();
};

struct NestPlan {
    std::vector<std::uint32_t> emitters{};  // that a play of it holds. The first nest holds all
    std::vector<std::uint32_t> families{};  // its own that are in one, parents first
    std::vector<std::uint32_t> inner{};     // the nests that stand in it
    std::vector<CrowdRoll> crowds{};  // liquids last, since they take the other forces into account
    std::uint32_t first_cause = 0;    // of its own
    bool is_lasting = true;           // one play of it is there for all of the instance's life
    bool is_endless = false;
    bool expendable = true;  // like all of its emitters
    double plays = 1;        // how many there may be at a time
};

struct EffectPlan {
    const graph::Effect graph;
    std::uint64_t id;
    std::vector<EmitterPlan> emitters;
    std::vector<std::uint32_t> families;  // the emitters that are in one, parents first
    std::vector<NestPlan> nests;
    std::vector<ParameterId> parameters;
    std::vector<double> defaults;  // of the parameters, by slot
    bool asks_host = false;
    bool has_crowds = false;
    bool asks_for_gpu = false;
    bool ticks = false;  // any emitter does
    std::vector<graph::Bounds> table_bounds;
    EffectOutline outline;
    std::vector<std::byte> stored_outline;  // as a snapshot holds it

    explicit EffectPlan(graph::Effect verified, std::uint64_t digest = 0);
    EffectPlan(const EffectPlan&) = delete;  // the emitters' plans point into the graph
    EffectPlan& operator=(const EffectPlan&) = delete;
};

// For a program like `spawn` that numbers its columns among all the stored ones.
machine::Routine link_for_newborns(const graph::Program& program);

}  // namespace mote::simulation
