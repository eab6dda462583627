#include "runtime/machine/split.hpp"

namespace mote::machine {

using graph::Node;
using graph::NodeId;
using graph::Op;

Split split(const graph::Program& program, const LinkOptions& within_a_run) {
    Split halves{{program.nodes, {}}, program};
    std::erase_if(halves.inner.outputs, [&](const graph::Output& output) {
        return within_a_run.ignored[static_cast<std::size_t>(output.sink)];
    });
    const std::vector<bool> needed = graph::needed_nodes(program.nodes, halves.inner.outputs);
    std::vector<bool> is_inner(needed.size());
    const auto hand_over = [&](NodeId id) {
        Node& node = halves.inner.nodes[id];
        if (is_inner[id] || node.op == Op::Constant) return;
        const auto index = static_cast<std::uint32_t>(halves.outer.outputs.size());
        halves.outer.outputs.push_back({graph::Sink::Held, index, id});
        node = Node::of_input({graph::Input::Held, index}, node.type);
    };
    std::vector<bool> is_wanted(needed.size());  // by the inner program
    for (NodeId id = 0; id < needed.size(); ++id) {
        const Node& node = program.nodes[id];
        is_inner[id] = node.op == Op::Input &&
                       within_a_run.varying[static_cast<std::size_t>(node.input().input)];
        for (const NodeId operand : node.operands())
            is_inner[id] = is_inner[id] || is_inner[operand];
        if (!needed[id] || !is_inner[id]) continue;
        for (const NodeId operand : node.operands()) is_wanted[operand] = true;
    }
    for (const graph::Output& output : halves.inner.outputs) is_wanted[output.node] = true;
    for (NodeId id = 0; id < needed.size(); ++id) {
        if (is_wanted[id]) hand_over(id);
    }
    return halves;
}

}  // namespace mote::machine
