// One emitter of one instance, as it plays.
#pragma once

#include "runtime/simulation/emission.hpp"

namespace mote::simulation {

class Emitter {
public:
    explicit Emitter(const EmitterPlan& plan)
        : plan_(&plan), particles_(plan), emission_(plan.graph), held_(plan.graph.held) {}

    Context context(const graph::Effect& effect, const Controls& controls,
                    Workspace& workspace) const {
        return {effect, *plan_, controls, held_, workspace};
    }

    // With `from` equal to `to`, only gives the births that are due.
    void advance(const Context& context, Flicks from, Flicks to, Budget& budget);

    const EmitterPlan& plan() const { return *plan_; }
    const Particles& particles() const { return particles_; }
    Emission& emission() { return emission_; }
    bool finished(Flicks now) const {
        return particles_.living() == 0 && emission_.is_over(*plan_, now);
    }

private:
    Flicks skip_ahead(const Context& context, Flicks from, Flicks to, Budget& budget);
    void pass_stretch(const Context& context, Flicks from, Flicks to, Budget& budget);
    void enter_step(const Context& context, Flicks now);
    void reap(const Context& context, Flicks now);
    bool notes_deaths() const { return plan_->graph.cap > 0 || plan_->graph.population > 0; }

    const EmitterPlan* plan_;
    Particles particles_;
    Emission emission_;
    std::vector<float> held_;
};

}  // namespace mote::simulation
