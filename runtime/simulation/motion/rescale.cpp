#include "runtime/simulation/motion/rescale.hpp"

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

void add_fall_to_launch(const Context& context, const Moment& now, Particles& particles,
                        float sign) {
    const graph::Program& program = context.plan.graph.rescale;
    if (program.empty()) return;
    const auto add = [&](const Execution& rescale, std::size_t first, std::size_t count) {
        for (const graph::Output& launch : program.outputs) {
            const graph::Node& node = program.nodes[launch.node];
            if (launch.sink != graph::Sink::Launch || !node.reads(graph::Input::Column)) continue;
            const std::uint32_t column = context.plan.layout.first_of_programs + node.input().index;
            const machine::Lanes fall = rescale.read(graph::Sink::Fall, launch.index);
            for (std::size_t i = 0; i < count; ++i)
                particles.set_number(
                    column, first + i,
                    particles.number(column, first + i) + sign * fall.as_finite(i));
        }
    };
    run_lanes(context.plan.rescale, context, now, particles, 0, particles.size(), add);
}

}  // namespace mote::simulation
