#include <algorithm>

#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

// Depth first from each result, so that a value is computed close to its use and few registers are
// live at once.
graph::Program extract(const Arena& arena, const Program& roots, TablePool& tables) {
    graph::Program program;
    if (roots.outputs.empty()) return program;
    std::vector<std::optional<NodeId>> placed(arena.nodes().size());
    std::map<std::pair<graph::Type, std::uint64_t>, NodeId> constants;
    for (graph::Output output : roots.outputs) {
        for (std::vector<NodeId> stack{output.node}; !stack.empty();) {
            const NodeId id = stack.back();
            Node node = arena[id];
            const auto operands = node.operands();
            const auto waiting = std::ranges::find_if(
                operands, [&placed](NodeId operand) { return !placed[operand]; });
            if (waiting != operands.end()) {
                stack.push_back(*waiting);
                continue;
            }
            stack.pop_back();
            if (placed[id]) continue;
            for (NodeId& operand : operands) operand = placed[operand].value_or(0);
            if (info(node.op).reads_table)
                node.immediate = tables.add(arena.tables()[node.source()]);
            placed[id] = static_cast<NodeId>(program.nodes.size());
            // Lone constants are one again.
            if (node.op == graph::Op::Constant) {
                node.slots = {};
                placed[id] =
                    constants.try_emplace({node.type, node.immediate}, *placed[id]).first->second;
            }
            if (placed[id] == program.nodes.size()) program.nodes.push_back(node);
        }
        output.node = placed[output.node].value_or(0);
        program.outputs.push_back(output);
    }
    return program;
}

}  // namespace

graph::Emitter extract_programs(Draft draft, TablePool& tables) {
    for_each_program(draft.emitter,
                     [&](Program& program, graph::Role /*role*/, std::size_t /*index*/) {
                         program = extract(*draft.arena, program, tables);
                     });
    return std::move(draft.emitter);
}

}  // namespace mote::compiler
