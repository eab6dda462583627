// One emitter of one instance, as it plays.
#pragma once

#include "runtime/simulation/edits/edit.hpp"
#include "runtime/simulation/emission/emission.hpp"
#include "runtime/simulation/gpu/gpu_particles.hpp"
#include "runtime/simulation/motion/shared_steps.hpp"

namespace mote::simulation {

// What can be read of an emitter by its outline alone: Emitter::transfer without its section.
struct SavedEmitter {
    SavedEmitter(const EmitterEdit& edit, Allocator memory)
        : particles(edit.storage, memory), held(edit.was.held, memory) {}

    template <class Archive>
    void transfer(Archive& archive, Flicks now) {
        particles.transfer(archive, now);
        archive.numbers(std::span(held));
        archive(visible, leaders, dropped);
    }

    Particles particles;
    Array<float> held;
    bool visible = true;
    std::uint64_t leaders = 0, dropped = 0;
};

class Emitter {
public:
    Emitter(const EmitterPlan& plan, Allocator memory)
        : plan_(&plan), state_(plan, memory), emission_(plan, memory) {}

    Context context(const graph::Effect& effect, const Controls& controls,
                    Workspace& workspace) const {
        return {effect, *plan_, controls, state_.held, workspace};
    }

    // Of any length. With `from` equal to `to`, only gives the births that are due.
    void advance(const Interval& all);
    // Of at most the plan's stride. `extra` births are added at its end.
    void pass(const Interval& interval, std::uint32_t extra = 0);
    // The same in three parts, for an interval with shared paths. They are finished after the first
    // two.
    void step_early(const Interval& interval);
    void give_births(const Interval& interval, std::uint32_t extra = 0);
    void settle(const Interval& interval);
    // What comes before the step that begins with the interval, once. It must then `pass` that.
    void prepare_step(const Interval& interval, const Moment& moment);
    // Leaves the step that begins with the interval to `steps`. Its next call must be that `pass`.
    void share_step(const Interval& interval, const Moment& moment, SharedSteps& steps);
    // Births and deaths, but no steps. Of at most a second, unless all is over or ages are wide.
    void pass_roughly(const Interval& interval);
    // Leaves out the time from which nothing can be left at the interval's end, and returns where
    // it goes on. That is exact if the plan is skippable.
    Flicks skip_ahead(const Interval& all);
    Flicks skipped_to() const { return skipped_to_; }
    // A new emitter takes the particles of its earlier version. `outline` is its own.
    void take_over(const SavedEmitter& saved, const EmitterEdit& edit, const Context& context,
                   const EmitterOutline& outline, const Moment& now);
    // Removes up to that many of the oldest, with no events, and returns how many.
    std::size_t evict(const Context& context, std::size_t count, Flicks now);

    // See the function of that name.
    void add_fall_to_launch(const Context& context, const Moment& now, float sign);

    // Null unless some of its particles live on the card. `particles` then has none of those.
    const GpuParticles* gpu() const { return gpu_.get(); }
    // One with copies of all its particles on the processor, to be looked at. It is slow. If the
    // card has lost them, it has only what could be read.
    Emitter read_back(Flicks now) const;
    // Brings them back to the processor. False if the card has lost them.
    bool leave_gpu(Flicks now);

    const EmitterPlan& plan() const { return *plan_; }
    const Particles& particles() const { return state_.particles; }
    const EmitterState& state() const { return state_; }
    EmitterState& state() { return state_; }
    Emission& emission() { return emission_; }
    const Emission& emission() const { return emission_; }
    bool finished(Flicks now) const {
        return state_.particles.kept() + state_.on_gpu == 0 && emission_.is_over(*plan_, now);
    }

    template <class Archive>
    void transfer(Archive& archive, Flicks now, Flicks step) {
        std::optional<Emitter> copy;
        if (gpu_) copy.emplace(read_back(now));
        EmitterState& moving = copy ? copy->state_ : state_;
        moving.particles.transfer(archive, now);
        archive.numbers(std::span(state_.held));
        archive(visible, state_.leaders, state_.dropped);
        transfer_schedule(archive, moving.schedule, now, step);
    }
    template <class Archive>
    void transfer_schedule(Archive& archive, StepSchedule& schedule, Flicks now, Flicks step) {
        archive.section([&] {
            archive(schedule.pieces, schedule.occurrences);
            emission_.transfer(archive, *plan_, now);
        });
        if constexpr (Archive::reads) archive.require(has_sound_step_schedule(now, step));
    }

    bool visible = true;

private:
    void compact(Workspace& workspace);
    void enter_step(const Interval& interval);
    Array<Death> end_all_lives(const Interval& interval);
    void hand_to_gpu(const Interval& interval);
    bool has_sound_step_schedule(Flicks now, Flicks step) const;

    const EmitterPlan* plan_;
    Flicks skipped_to_ = 0;  // lies ahead of the clock only during a replay
    bool has_prepared_ = false, has_stepped_ = false;
    EmitterState state_;
    Emission emission_;
    std::shared_ptr<GpuParticles> gpu_;  // its own; shared only so that it can be in the pool
};

}  // namespace mote::simulation
