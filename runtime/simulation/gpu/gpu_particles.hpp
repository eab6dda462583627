// The particles of one emitter that live on the card.
//
// They are born on the processor like any others, and handed over at the end of their first
// interval. A few are also played on here, as a sample that tells roughly where the rest are.
#pragma once

#include "runtime/simulation/gpu/ledger.hpp"
#include "runtime/simulation/gpu/records.hpp"

namespace mote::simulation {

class GpuParticles {
public:
    GpuParticles(const Context& context, const GpuPlan& gpu, std::shared_ptr<GpuRing> ring,
                 Allocator memory);

    const GpuPlan& gpu_plan() const { return gpu_; }
    const std::shared_ptr<GpuRing>& ring() const { return ring_; }
    // The killed count until their life spans end.
    std::size_t living() const { return ledger_.living(); }
    std::size_t bytes() const {
        return ledger_.bytes() + ledger_.size() * gpu_.layout.words * sizeof(Word);
    }
    // A few with long lives keep the records of many dead ones in the ring.
    bool is_sparse() const { return ledger_.size() > 8 * ledger_.living() + 65536; }
    // By the sample, more than an eighth of those that count have been killed.
    bool counts_many_killed() const { return 8 * sample().living() < 7 * sampled_.living(); }
    const Particles& sample() const { return sample_.particles; }
    bool is_all_sampled() const { return !has_left_out_; }

    // Empties the state, unless the card has no room.
    void take(EmitterState& state, Flicks now);
    // Adds copies of them all, and then of the state's own, to an empty state.
    Status read(const EmitterState& state, Flicks now, EmitterState& to) const;

    void enter_step(const Interval& interval, const Moment& moment);
    void end_lives(const Interval& interval, Array<Death>& deaths);
    void evict(std::size_t count, Flicks now, Array<Death>& deaths);
    // See the function of that name.
    void add_fall_to_launch(const Context& context, const Moment& now, float sign);

private:
    RecordFormat format_at(Flicks now) const {
        return {plan_, gpu_.layout, Moment::at(now, step_length_), step_length_};
    }
    // Calls `use(lanes, records)` for the living, some at a time.
    template <class Use>
    void pack_all(const EmitterState& state, Flicks now, Use use) const;
    template <class Act>
    void on_sample(const Interval& interval, Act act);
    void update(std::size_t which, const Context& context, const Moment& moment);
    void drop_the_dead();

    const EmitterPlan& plan_;
    const GpuPlan& gpu_;
    Flicks step_length_;
    Workspace& workspace_;
    std::shared_ptr<GpuRing> ring_;
    Ledger ledger_, sampled_;  // the second is the sample's, if they can be killed
    EmitterState sample_;
    bool has_left_out_ = false;
};

// Fills the `plan.words` numbers that a shader is given. A look adds `shift` to its places.
void find_given(const GivenPlan& plan, const Context& context, const Moment& moment,
                glm::vec3 shift, Word* given);

}  // namespace mote::simulation
