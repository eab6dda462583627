// Feeds programs their inputs, and runs them.
#pragma once

#include <algorithm>

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// The three results of a vector, with 0 for what is missing or not finite.
struct VectorLanes {
    std::array<machine::Lanes, 3> axes;

    glm::vec3 operator[](std::size_t lane) const {
        return {axes[0].as_finite(lane), axes[1].as_finite(lane), axes[2].as_finite(lane)};
    }
};

// A routine in the thread's machine. It serves until the thread makes another.
class Execution {
public:
    // Computes all that is the same for every particle.
    Execution(const machine::Routine& routine, const Context& context, const Moment& moment);

    void run(const Block& block) const;

    const machine::Routine& routine() const { return routine_; }
    const machine::Kernels& kernels() const { return context_.kernels(); }
    // The same results, counted from that lane on.
    Execution from_lane(std::size_t lane) const {
        Execution later = *this;
        later.first_lane_ += lane;
        return later;
    }
    machine::Lanes read(machine::Operand from) const {
        const machine::Lanes lanes = machine().read(from);
        return {lanes.words + first_lane_ * lanes.stride, lanes.stride};
    }
    // These give zeros for a result that the routine does not have.
    machine::Lanes read(graph::Sink sink, std::uint32_t index = 0) const {
        return read(routine_.result(sink, index));
    }
    VectorLanes vector(graph::Sink sink, std::uint32_t first = 0) const {
        return {{read(sink, first), read(sink, first + 1), read(sink, first + 2)}};
    }
    double number(graph::Sink sink) const { return read(sink).as_double(0); }

private:
    machine::Machine& machine() const {
        assert(&context_.workspace.machine.routine() == &routine_);
        return context_.workspace.machine;
    }

    const machine::Routine& routine_;
    const Context& context_;
    std::size_t first_lane_ = 0;
};

// Runs a routine on the lanes [first, end), and calls `use(execution, first, count)` after each
// block.
template <class Use>
void run_lanes(const machine::Routine& routine, const Context& context, const Moment& moment,
               const Particles& particles, std::size_t first, std::size_t end, Use use) {
    if (first >= end) return;
    const Execution execution(routine, context, moment);
    for (; first < end; first += machine::block) {
        // The verifier lets a program store only where its particles are not const.
        const Block block{const_cast<Word*>(particles.column(0, first)), particles.pitch(),
                          std::min(machine::block, end - first), moment.time,
                          machine::lane_seconds(moment.step_elapsed)};
        if (particles.size() > machine::lanes_in_cache && first + 2 * machine::block <= end) {
            for (const std::uint32_t column : routine.columns)
                context.workspace.machine.expect(particles.column(column, first + machine::block));
        }
        execution.run(block);
        use(execution, first, block.count);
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

}  // namespace mote::simulation
