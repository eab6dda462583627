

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
std::vector<NodeId> choose_values(const Arena& arena, std::span<NodeId* const> roots) {
    const auto from_birth = [&arena](NodeId id) { return is_from_birth(arena, id); };
    const std::vector<NodeId> sources = find_sources(arena);
    std::vector<NodeId> chosen;
    std::map<NodeId, std::size_t> place_of_source;
    for (const NodeId id : discover(arena, roots, from_birth)) {
        if (!from_birth(id)) continue;
        const auto [entry, is_new] = place_of_source.try_emplace(sources[id], chosen.size());
        if (is_new) {
            chosen.push_back(id);
        } else {
            chosen[entry->second] = sources[id];
        }
    }
    return chosen;
}

}  // namespace

Draft choose_columns(Draft draft) {
    Arena& arena = *draft.arena;
    const std::vector<NodeId*> live = draft.live_roots();

    std::map<NodeId, std::optional<NodeId>> stored;
    for (const NodeId id : choose_values(arena, live)) {
        stored[id] = arena[id].reads(graph::Input::Id) ? id : draft.add_column({arena, id}).id();
    }
    const auto is_stored = [&stored](NodeId id) { return stored.contains(id); };
    rewrite(
        arena, live,
        [&](NodeId id, const Node& /*node*/) { return is_stored(id) ? stored[id] : std::nullopt; },
        is_stored);

    // The spawn program runs at the birth, so for it every value is as it was at the birth.
    std::vector<NodeId*> spawn;
    draft.spawn.list(spawn);
    rewrite(arena, spawn, [](NodeId /*old*/, const Node& node) {
        return node.op == Op::AtBirth ? std::optional(node.slots[0]) : std::nullopt;
    });
    return draft;
}

}  // namespace mote::compiler
