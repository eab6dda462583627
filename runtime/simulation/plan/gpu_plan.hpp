// An emitter's programs, cut in two: what is the same for all of its particles stays on the
// processor, and the rest becomes shaders.
#pragma once

#include "runtime/machine/routine.hpp"
#include "runtime/shading/particles.hpp"
#include "runtime/simulation/plan/layout.hpp"

namespace mote::simulation {

// Works out what one shader is given. Each Sink::Held has the number of its word.
struct GivenPlan {
    std::vector<machine::Routine> routines;
    std::size_t words = shading::Given::held;  // a multiple of 4
};

struct GpuPlan {
    GpuPlan(const graph::Effect& effect, const graph::Emitter& graph, const Layout& columns);

    shading::RecordLayout layout;
    GpuEmitter emitter;
    std::vector<GivenPlan> for_updates, for_looks;  // one for each of the emitter's
    // Among the updates. The second and the one after it add and subtract the rescale's Fall.
    std::optional<std::size_t> step, rescale;
};

// Why it must play on the processor, if it must: what follows "because".
std::optional<std::string> find_gpu_obstacle(const graph::Effect& effect,
                                             const graph::Emitter& emitter);

}  // namespace mote::simulation
