// One playing copy of an effect: its clock, its controls and its emitters.
#pragma once

#include <memory>
#include <mote/world.hpp>

#include "runtime/simulation/emitter.hpp"

namespace mote::simulation {

class Instance {
public:
    Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
             std::uint64_t seed);

    // The value must have the parameter's type.
    void set(std::size_t parameter, const Value& value);
    Motion& motion() { return controls_.motion; }
    void trigger(std::uint32_t name, Workspace& workspace, Budget& budget);
    void stop();

    // Gives the births that are due now.
    void settle(Workspace& workspace, Budget& budget);
    void advance(Flicks time, Flicks max_catch_up, Workspace& workspace, Budget& budget);

    const std::shared_ptr<const EffectPlan>& plan() const { return plan_; }
    std::span<const Emitter> emitters() const { return emitters_; }
    Context context(const Emitter& emitter, Workspace& workspace) const {
        return emitter.context(plan_->graph, controls_, workspace);
    }
    Moment now() const { return Moment::at(clock_, plan_->graph.step); }
    std::size_t living() const;
    bool finished() const;

private:
    bool can_skip(Flicks max_catch_up) const;

    std::shared_ptr<const EffectPlan> plan_;
    Controls controls_;
    std::vector<Emitter> emitters_;
    Flicks clock_ = 0;
};

}  // namespace mote::simulation
