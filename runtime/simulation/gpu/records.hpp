// Between an emitter's columns and the records that its particles have on the card.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Both take along what the rest of the present step holds for a particle: its way and its death.
struct RecordFormat {
    const EmitterPlan& plan;
    const shading::RecordLayout& layout;
    Moment now;
    Flicks step_length;

    // The lanes ascend.
    void pack(const EmitterState& from, std::span<const std::uint32_t> lanes, Word* records) const;
    // Adds the particle, unless it has been killed.
    void unpack(const Word* record, EmitterState& to, Workspace& workspace) const;

private:
    Flicks step_begin() const { return now.time - now.step_elapsed; }
    Flicks step_end() const { return step_begin() + step_length; }
    void pack_schedule(const EmitterState& from, std::span<const std::uint32_t> lanes,
                       Word* records) const;
};

}  // namespace mote::simulation
