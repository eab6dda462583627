// Feeds programs: the one place that knows what each graph::Input means.
#pragma once

#include <algorithm>

#include "runtime/simulation/context.hpp"
#include "runtime/simulation/particles.hpp"

namespace mote::simulation {

// Loads the routine, and computes all that is the same for every particle.
void begin(const machine::Routine& routine, const Context& context, const Moment& moment);

// A result of the routine that was begun last, or 0 if it has none.
double uniform_result(const Context& context, graph::Sink sink);

// Runs the routine that was begun last on up to a block of particles.
void run_block(const Context& context, const Moment& moment, const Particles& particles,
               std::size_t first, std::size_t count);

// Likewise on the newborns from `first` on, each at the moment of its own birth.
void run_newborns(const Context& context, std::span<const Birth> births, Particles& particles,
                  std::size_t first);

// Runs a routine on the lanes [first, end), and calls `use(first, count)` after each block.
template <class Use>
void run_lanes(const machine::Routine& routine, const Context& context, const Moment& moment,
               const Particles& particles, std::size_t first, std::size_t end, Use use) {
    if (first < end) begin(routine, context, moment);
    for (; first < end; first += machine::block) {
        const std::size_t count = std::min(machine::block, end - first);
        run_block(context, moment, particles, first, count);
        use(first, count);
    }
}

// Likewise on all particles, with the cheaper variant where it holds.
template <class Use>
void run_all(const Variants& variants, const Context& context, const Moment& moment,
             const Particles& particles, Use use) {
    const bool alike =
        variants.settled.varying_inputs.size() == variants.mixed.varying_inputs.size();
    const std::size_t settled =
        alike ? particles.size()
              : particles.settled_lanes(moment.time - moment.step_elapsed, moment.time);
    run_lanes(variants.settled, context, moment, particles, 0, settled, use);
    run_lanes(variants.mixed, context, moment, particles, settled, particles.size(), use);
}

}  // namespace mote::simulation
