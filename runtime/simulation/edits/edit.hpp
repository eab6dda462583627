// How the state of one version of an effect becomes that of another.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// What becomes of one emitter of the earlier version.
struct EmitterEdit {
    EmitterOutline was;
    StoragePlan storage;                       // of its particles as they were
    std::optional<std::uint32_t> successor{};  // the emitter that has its name now
    // If the successor keeps the particles: works out its programs' columns, in a block that has
    // all the earlier columns before them.
    std::optional<machine::Routine> conversion{};
};

struct Edit {
    Edit(const EffectOutline& was, const EffectPlan& now);

    // All are in the earlier version's order.
    std::vector<std::optional<std::size_t>> parameters;  // the place of each among the present ones
    std::vector<EmitterEdit> emitters;
    std::vector<std::optional<std::uint32_t>> nests;  // likewise the number of each
};

// Fills an empty emitter with the particles of its earlier version, lane for lane. The edit must
// have a conversion, and the context the values that are held through the present step.
void convert_particles(const Particles& from, Particles& to, const EmitterEdit& edit,
                       const Context& context, const Moment& now);

}  // namespace mote::simulation
