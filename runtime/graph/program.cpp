#include "runtime/graph/program.hpp"

#include <algorithm>

namespace mote::graph {

const Output* Program::find(Sink sink, std::uint32_t index) const {
    for (const Output& output : outputs) {
        if (output.sink == sink && output.index == index) return &output;
    }
    return nullptr;
}

bool Program::reads(Input input) const {
    return std::ranges::any_of(nodes, [input](const Node& node) { return node.reads(input); });
}

Pace Program::pace() const {
    Pace fastest = Pace::Constant;
    for (const Node& node : nodes) {
        if (node.op == Op::Input) fastest = std::max(fastest, info(node.input().input).pace);
    }
    return fastest;
}

std::vector<bool> needed_nodes(std::span<const Node> nodes, std::span<const Output> outputs) {
    std::vector<bool> needed(nodes.size());
    for (const Output& output : outputs) needed[output.node] = true;
    for (std::size_t id = nodes.size(); id-- > 0;) {
        if (!needed[id]) continue;
        for (const NodeId operand : nodes[id].operands()) needed[operand] = true;
    }
    return needed;
}

Program without_unneeded_nodes(Program program) {
    const std::vector<bool> needed = needed_nodes(program.nodes, program.outputs);
    std::vector<NodeId> places(needed.size());
    NodeId next = 0;
    for (NodeId id = 0; id < needed.size(); ++id) {
        if (!needed[id]) continue;
        Node& node = program.nodes[next] = program.nodes[id];
        for (NodeId& operand : node.operands()) operand = places[operand];
        places[id] = next++;
    }
    program.nodes.resize(next);
    for (Output& output : program.outputs) output.node = places[output.node];
    return program;
}

}  // namespace mote::graph
