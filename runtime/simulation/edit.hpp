// How the state of one version of an effect becomes that of another.
#pragma once

#include "runtime/simulation/context.hpp"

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

    // Both are in the earlier version's order.
    std::vector<std::optional<std::size_t>> parameters;  // the place of each among the present ones
    std::vector<EmitterEdit> emitters;
};

}  // namespace mote::simulation
