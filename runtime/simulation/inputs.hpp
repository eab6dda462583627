// Feeds programs: the one place that knows what each graph::Input means.
#pragma once

#include <algorithm>

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

// Loads the routine, and computes all that is the same for every particle.
void begin(const machine::Routine& routine, const Context& context, const Moment& moment);

// The bits of an input that is the same for all particles.
std::uint64_t uniform_input(graph::InputRef from, const Context& context, const Moment& moment);

// A result of the routine that was begun last, or 0 if it has none.
inline double uniform_result(const Context& context, graph::Sink sink) {
    return context.machine().read(sink).as_double(0);
}

// Runs the routine that was begun last.
void run_block(const Context& context, const Block& block);

// Runs a routine on the lanes [first, end), and calls `use(first, count)` after each block.
template <class Use>
void run_lanes(const machine::Routine& routine, const Context& context, const Moment& moment,
               const Particles& particles, std::size_t first, std::size_t end, Use use) {
    if (first < end) begin(routine, context, moment);
    for (; first < end; first += machine::block) {
        // The verifier lets a program store only where its particles are not const.
        const Block block{const_cast<Word*>(particles.column(0, first)), particles.pitch(),
                          std::min(machine::block, end - first), moment.time,
                          machine::lane_seconds(moment.step_elapsed)};
        if (particles.size() > machine::lanes_in_cache && first + 2 * machine::block <= end) {
            for (const std::uint32_t column : routine.columns)
                context.machine().expect(particles.column(column, first + machine::block));
        }
        run_block(context, block);
        use(first, block.count);
    }
}

// Likewise, with the cheaper variant where it holds. `first` is a multiple of 64.
template <class Use>
void run_lanes(const Variants& variants, const Context& context, const Moment& moment,
               const Particles& particles, std::size_t first, std::size_t end, Use use) {
    const bool alike =
        variants.settled.varying_inputs.size() == variants.mixed.varying_inputs.size();
    const std::size_t settled =
        alike ? end
              : std::clamp(particles.settled_lanes(moment.time - moment.step_elapsed, moment.time),
                           first, end);
    run_lanes(variants.settled, context, moment, particles, first, settled, use);
    run_lanes(variants.mixed, context, moment, particles, settled, end, use);
}

// The three results of a vector, with 0 for what is missing or not finite.
class VectorLanes {
public:
    VectorLanes(const machine::Machine& machine, graph::Sink sink, std::uint32_t first = 0)
        : axes_{machine.read(sink, first), machine.read(sink, first + 1),
                machine.read(sink, first + 2)} {}

    glm::vec3 operator[](std::size_t lane) const {
        return {axes_[0].as_finite(lane), axes_[1].as_finite(lane), axes_[2].as_finite(lane)};
    }

private:
    std::array<machine::Lanes, 3> axes_;
};

}  // namespace mote::simulation
