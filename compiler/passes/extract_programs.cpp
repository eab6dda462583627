#include <algorithm>

#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

// Depth first from each result, so that a value is computed close to its use and few registers are
// live at once.
graph::Program extract(const Arena& arena, const Roots& roots, TablePool& tables) {
    graph::Program program;
    if (roots.outputs.empty()) return program;
    std::vector<std::optional<NodeId>> placed(arena.nodes().size());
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
                node.immediate = tables.add(arena.tables()[node.immediate]);
            placed[id] = static_cast<NodeId>(program.nodes.size());
            program.nodes.push_back(node);
        }
        output.node = placed[output.node].value_or(0);
        program.outputs.push_back(output);
    }
    return program;
}

}  // namespace

graph::Emitter extract_programs(Draft draft, TablePool& tables) {
    const auto program = [&](const Roots& roots) { return extract(*draft.arena, roots, tables); };
    graph::Emitter emitter = std::move(draft.emitter);
    emitter.emission = program(draft.emission);
    emitter.latch = program(draft.latch);
    emitter.spawn = program(draft.spawn);
    emitter.step = program(draft.step);
    emitter.land = program(draft.land);
    for (std::size_t i = 0; i < draft.reports.size(); ++i)
        emitter.events[i].report = program(draft.reports[i]);
    for (std::size_t i = 0; i < draft.strips.size(); ++i)
        emitter.strips[i].look = program(draft.strips[i]);
    for (std::size_t i = 0; i < draft.bursts.size(); ++i)
        emitter.bursts[i].program = program(draft.bursts[i]);
    for (const Roots& look : draft.looks) emitter.looks.push_back(program(look));
    return emitter;
}

}  // namespace mote::compiler
