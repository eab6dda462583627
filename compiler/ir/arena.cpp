#include "compiler/ir/arena.hpp"

#include <algorithm>

#include "compiler/ir/evaluate.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Pace;

constexpr NodeId vacant = 0xFFFFFFFF;

Dependence dependence_of(graph::Input input) {
    if (input == graph::Input::Column) return Dependence::Motion;
    switch (info(input).pace) {
        case Pace::Control: return Dependence::Control;
        case Pace::Clock: return Dependence::Clock;
        case Pace::Birth: return Dependence::Birth;
        case Pace::Live: return Dependence::Age;
        default: return Dependence::Instance;
    }
}

std::size_t hash(const Node& node) {
    std::uint64_t state = node.immediate ^ static_cast<std::uint64_t>(node.op) << 20;
    for (const NodeId slot : node.slots) state = (std::rotl(state, 29) ^ slot) * 0x9E3779B97F4A7C15;
    return state >> 32;
}

}  // namespace

NodeId Arena::add(const Node& node) {
    if (node.op == Op::AtBirth && facts_[node.slots[0]].dependence.lasts_a_life())
        return node.slots[0];
    if (index_.size() <= 2 * nodes_.size()) {
        index_.assign(std::max<std::size_t>(2 * index_.size(), 1024), vacant);
        for (NodeId id = 0; id < nodes_.size(); ++id) slot_of(nodes_[id]) = id;
    }
    NodeId& slot = slot_of(node);
    if (slot == vacant) {
        slot = static_cast<NodeId>(nodes_.size());
        facts_.push_back(deduce(node));
        nodes_.push_back(node);
    }
    return slot;
}

NodeId Arena::add(const Node& input, Bounds bounds, Bounds usual) {
    const NodeId id = add(input);
    facts_[id].bounds = bounds;
    facts_[id].usual = usual;
    return id;
}

std::uint32_t Arena::add_table(graph::Table table) {
    const auto known = std::ranges::find(tables_, table);
    const auto index = static_cast<std::uint32_t>(known - tables_.begin());
    if (known == tables_.end()) tables_.push_back(std::move(table));
    return index;
}

NodeId& Arena::slot_of(const Node& node) {
    for (std::size_t place = hash(node);; ++place) {
        NodeId& slot = index_[place & (index_.size() - 1)];
        if (slot == vacant || nodes_[slot] == node) return slot;
    }
}

Facts Arena::deduce(const Node& node) const {
    if (node.op == Op::Input) {
        const graph::Input input = node.input().input;
        return {dependence_of(input), bounds_of(input), bounds_of(input)};
    }
    Facts facts;
    std::array<Bounds, graph::max_operands> bounds;
    std::array<Bounds, graph::max_operands> usual;
    std::array<std::uint64_t, graph::max_operands> bits{};
    const auto operands = node.operands();
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const Facts& operand = facts_[operands[i]];
        facts.dependence = facts.dependence | operand.dependence;
        bounds[i] = operand.bounds;
        usual[i] = operand.usual;
        bits[i] = operand.bits;
    }
    if (node.op == Op::AtBirth) facts.dependence = Dependence::Birth;

    if (!facts.dependence.is_constant()) {
        const graph::Table* table = info(node.op).reads_table ? &tables_[node.immediate] : nullptr;
        facts.bounds = bounds_of(node.op, bounds, table);
        facts.usual = bounds_of(node.op, usual, table);
        return facts;
    }
    facts.bits = node.op == Op::Constant
                     ? node.immediate
                     : evaluate(node, std::span(bits).first(operands.size()), tables_);
    const double value = Node{Op::Constant, node.type, {}, facts.bits}.number();
    if (node.type <= graph::Type::Double && !std::isnan(value))
        facts.bounds = facts.usual = {value, value};
    return facts;
}

std::vector<NodeId> reachable(const Arena& arena, std::span<const NodeId> roots,
                              const std::function<bool(NodeId)>& is_leaf) {
    std::vector<bool> seen(arena.nodes().size());
    std::vector<NodeId> found;
    const auto visit = [&](NodeId id) {
        if (!seen[id]) found.push_back(id);
        seen[id] = true;
    };
    for (const NodeId root : roots) visit(root);
    for (std::size_t next = 0; next < found.size();) {
        const NodeId id = found[next++];
        if (is_leaf && is_leaf(id)) continue;
        for (const NodeId operand : arena.nodes()[id].operands()) visit(operand);
    }
    std::ranges::sort(found);
    return found;
}

void rewrite(Arena& arena, std::span<NodeId* const> roots,
             const std::function<NodeId(NodeId, const Node&)>& rule,
             const std::function<bool(NodeId)>& is_leaf) {
    std::vector<NodeId> starts;
    for (const NodeId* root : roots) starts.push_back(*root);
    std::vector<NodeId> replacement(arena.nodes().size());
    for (const NodeId id : reachable(arena, starts, is_leaf)) {
        Node node = arena[id];
        if (!is_leaf || !is_leaf(id)) {
            for (NodeId& operand : node.operands()) operand = replacement[operand];
        }
        replacement[id] = rule(id, node);
    }
    for (NodeId* root : roots) *root = replacement[*root];
}

}  // namespace mote::compiler
