#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Op;

// For each value that is stored, the node that reads it.
using Columns = std::map<NodeId, std::optional<NodeId>>;

bool is_cheap(Op op) { return (info(op).takes_doubles && op != Op::Modulo) || op == Op::Mix; }

// Differs between particles, stays the same for each, and fits a column.
bool is_from_birth(const Arena& arena, NodeId id) {
    const Dependence dependence = arena.facts(id).dependence;
    return dependence.per_particle() && dependence.lasts_a_life() &&
           arena[id].type != graph::Type::Double;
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

// The last values on the way from the birth to these roots, but for those that `stored` gives.
// Where several follow cheaply from one, as a size's width and height do, that one is stored
// instead.
std::vector<NodeId> choose_values(const Arena& arena, std::span<NodeId* const> roots,
                                  std::span<const NodeId> sources, const Columns& stored) {
    const auto from_birth = [&arena](NodeId id) { return is_from_birth(arena, id); };
    std::vector<NodeId> chosen;
    std::map<NodeId, std::size_t> place_of_source;
    for (const NodeId id : discover(arena, roots, from_birth)) {
        if (!from_birth(id) || stored.contains(id) || stored.contains(sources[id])) continue;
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
    const std::vector<NodeId> sources = find_sources(arena);
    Columns stored;
    const auto store_for = [&](std::span<NodeId* const> roots) {
        for (const NodeId id : choose_values(arena, roots, sources, stored))
            stored[id] =
                arena[id].reads(graph::Input::Id) ? id : draft.add_column({arena, id}).id();
    };
    // What places a particle is chosen first, so that no edit of its looks changes how that is
    // stored, and a reload can keep it.
    std::vector<NodeId*> placing;
    for (graph::Output& output : draft.emitter.drawings.front().looks.front().outputs) {
        if (output.sink == graph::Sink::Position) placing.push_back(&output.node);
    }
    store_for(placing);
    using enum graph::Role;
    const std::vector<NodeId*> live = draft.roots({Land, Meet, Step, Look, Report, Strip, Rescale});
    store_for(live);

    const auto is_stored = [&stored](NodeId id) { return stored.contains(id); };
    rewrite(
        arena, live,
        [&](NodeId id, const Node& /*node*/) { return is_stored(id) ? stored[id] : std::nullopt; },
        is_stored);

    // The spawn program runs at the birth, so for it every value is as it was at the birth.
    rewrite(arena, draft.roots({Spawn}), [](NodeId /*old*/, const Node& node) {
        return node.op == Op::AtBirth ? std::optional(node.slots[0]) : std::nullopt;
    });
    return draft;
}

}  // namespace mote::compiler
