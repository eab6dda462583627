#include "runtime/simulation/plan/extent_plan.hpp"

#include <algorithm>
#include <map>

namespace mote::simulation {

ExtentPlan plan_extent(const graph::Emitter& emitter) {
    using graph::Sink;
    ExtentPlan plan;
    std::map<std::uint64_t, std::uint32_t> places;
    const auto add = [&](graph::Program program) {
        std::erase_if(program.outputs, [](const graph::Output& output) {
            return output.sink != Sink::Position && output.sink != Sink::Size &&
                   output.sink != Sink::Across && output.sink != Sink::Pivot;
        });
        for (graph::Node& node :
             plan.programs.emplace_back(without_unneeded_nodes(std::move(program))).nodes) {
            if (node.op != graph::Op::Input || node.type == graph::Type::Bits) continue;
            const auto [place, is_new] =
                places.try_emplace(node.immediate, static_cast<std::uint32_t>(places.size()));
            if (is_new) plan.sources.push_back(node.input());
            node = graph::Node::of_input({node.input().input, place->second}, node.type);
        }
    };
    for (const graph::Drawing& drawing : emitter.drawings) {
        if (drawing.texture) std::ranges::for_each(drawing.looks, add);
    }
    plan.looks = plan.programs.size();
    for (const graph::Strip& strip : emitter.strips) add(strip.look);
    return plan;
}

}  // namespace mote::simulation
