// One emitter of one instance, as it plays.
#pragma once

#include "runtime/simulation/emission.hpp"

namespace mote::simulation {

class Emitter {
public:
    Emitter(const EmitterPlan& plan, Allocator memory)
        : plan_(&plan), flock_(plan, memory), emission_(plan, memory) {}

    Context context(const graph::Effect& effect, const Controls& controls,
                    Workspace& workspace) const {
        return {effect, *plan_, controls, flock_.held, workspace};
    }

    // Of any length. With `from` equal to `to`, only gives the births that are due.
    void advance(const Stretch& all);
    // Of at most the plan's stride. `extra` births are added at its end.
    void pass(const Stretch& stretch, std::uint32_t extra = 0);
    // Removes up to that many of the oldest, with no events, and returns how many.
    std::size_t evict(const Context& context, std::size_t count, Flicks now);

    const EmitterPlan& plan() const { return *plan_; }
    const Particles& particles() const { return flock_.particles; }
    const Flock& flock() const { return flock_; }
    Flock& flock() { return flock_; }
    Emission& emission() { return emission_; }
    bool finished(Flicks now) const {
        return flock_.particles.kept() == 0 && emission_.is_over(*plan_, now);
    }

    template <class Archive>
    void transfer(Archive& archive, Flicks now, Flicks step) {
        Itinerary& itinerary = flock_.itinerary;
        flock_.particles.transfer(archive, now);
        archive.numbers(std::span(flock_.held));
        archive(visible, flock_.leaders, flock_.dropped, itinerary.legs, itinerary.agenda);
        emission_.transfer(archive, *plan_, now);
        if constexpr (Archive::reads) archive.require(has_sound_itinerary(now, step));
    }

    bool visible = true;

private:
    Flicks skip_ahead(const Stretch& all);
    bool has_sound_itinerary(Flicks now, Flicks step) const;

    const EmitterPlan* plan_;
    Flock flock_;
    Emission emission_;
};

}  // namespace mote::simulation
