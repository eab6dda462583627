#include <algorithm>
#include <set>

#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Op;

bool is_cheap(Op op) { return (info(op).takes_doubles && op != Op::Modulo) || op == Op::Mix; }

// Differs between particles, and stays the same for each.
bool is_from_birth(const Arena& arena, NodeId id) {
    const Dependence dependence = arena.facts(id).dependence;
    return dependence.per_particle() && dependence.lasts_a_life();
}

// For each node, the one per-particle value that it follows from by cheap arithmetic, or itself.
std::vector<NodeId> find_sources(const Arena& arena) {
    std::vector<NodeId> sources(arena.nodes().size());
    for (NodeId id = 0; id < sources.size(); ++id) {
        const Node node = arena[id];
        sources[id] = id;
        if (!is_from_birth(arena, id) || !is_cheap(node.op)) continue;
        std::optional<NodeId> common;
        for (const NodeId operand : node.operands()) {
            if (is_from_birth(arena, operand))
                common =
                    common.value_or(sources[operand]) == sources[operand] ? sources[operand] : id;
        }
        sources[id] = common.value_or(id);
    }
    return sources;
}

// The last values on the way from the birth to the live programs. Where several follow cheaply from
// one, as a size's width and height do, that one is stored instead.
std::set<NodeId> choose_values(const Arena& arena, std::span<const NodeId> roots) {
    const auto from_birth = [&arena](NodeId id) { return is_from_birth(arena, id); };
    const std::vector<NodeId> sources = find_sources(arena);
    std::map<NodeId, std::vector<NodeId>> by_source;
    for (const NodeId id : reachable(arena, roots, from_birth)) {
        if (from_birth(id)) by_source[sources[id]].push_back(id);
    }
    std::set<NodeId> chosen;
    for (const auto& [source, values] : by_source)
        chosen.insert(values.size() == 1 ? values.front() : source);
    return chosen;
}

}  // namespace

Draft choose_columns(Draft draft) {
    Arena& arena = *draft.arena;
    std::vector<NodeId*> live;
    draft.step.list(live);
    for (Roots& look : draft.looks) look.list(live);
    std::vector<NodeId> starts;
    for (const NodeId* root : live) starts.push_back(*root);

    const std::set<NodeId> chosen = choose_values(arena, starts);
    const auto store = [&](NodeId id, const Node& node) {
        const bool needs_column = chosen.contains(id) && !node.reads(graph::Input::Id);
        return needs_column ? draft.add_column({arena, id}).id() : arena.add(node);
    };
    rewrite(arena, live, store, [&chosen](NodeId id) { return chosen.contains(id); });

    // The spawn program runs at the birth, so for it every value is as it was at the birth.
    std::vector<NodeId*> spawn;
    draft.spawn.list(spawn);
    rewrite(arena, spawn, [&arena](NodeId /*old*/, const Node& node) {
        return node.op == Op::AtBirth ? node.slots[0] : arena.add(node);
    });
    return draft;
}

}  // namespace mote::compiler
