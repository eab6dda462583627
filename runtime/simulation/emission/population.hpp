// A fixed number of slots, each reborn as it dies. Slot s in generation g has the id g N + s.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

class Population {
public:
    Population(const EmitterPlan& plan, Allocator memory)
        : plan_(&plan), coming_(memory), waiting_(memory) {}

    // Makes every slot due at `now`.
    void open(Flicks now);
    // Only the slots below the limit that the quality leaves are reborn. The others wait.
    void set_limit(double limit, Flicks now);
    void set_quality(float quality, Flicks now);
    // A slot is reborn at most once a step.
    void note(const Death& death, Flicks step_length);
    // Puts off what fell due before `now`.
    void resume(Flicks now);

    // Replaces `due` with the births at or before `until`, by time and then slot.
    void take(Flicks until, Array<Birth>& due);

    template <class Archive>
    void transfer(Archive& archive) {
        archive(limit_, quality_, coming_, waiting_);
        archive.require(coming_.size() + waiting_.size() <= slots());
        for (const Rebirth& rebirth : coming_)
            archive.require(rebirth.time >= 0 && rebirth.time <= 2 * graph::forever);
    }

private:
    struct Rebirth {
        Flicks time = 0;
        Word id = 0;

        template <class Archive>
        void transfer(Archive& archive) {
            archive(time, id);
        }
    };

    std::uint32_t slots() const { return plan_->graph.population; }
    bool is_in_use(Word id) const;
    void wake(Flicks now);

    const EmitterPlan* plan_;
    std::uint32_t limit_ = 0;
    float quality_ = 1;
    Array<Rebirth> coming_, waiting_;
};

}  // namespace mote::simulation
