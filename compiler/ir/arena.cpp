#include "compiler/ir/arena.hpp"

#include <algorithm>
#include <utility>

#include "compiler/ir/evaluate.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Pace;

constexpr NodeId vacant = 0xFFFFFFFF;

Dependence dependence_of(graph::Input input) {
    if (input == graph::Input::Column) return Dependence::Motion;
    if (input == graph::Input::Scale) return Dependence::Scale;
    switch (info(input).pace) {
        case Pace::Control: return Dependence::Control;
        case Pace::Clock: return Dependence::Clock;
        case Pace::Birth: return Dependence::Birth;
        case Pace::Live: return Dependence::Age;
        case Pace::Pixel: return Dependence::Pixel;
        default: return Dependence::Instance;
    }
}

using Slots = std::array<std::uint64_t, 2>;

std::size_t hash(const Node& node) {
    const auto [low, high] = std::bit_cast<Slots>(node.slots);
    const std::uint64_t immediate = node.immediate ^ node.immediate >> 32;
    return (low * 0x9E3779B97F4A7C15 +
            (high * 256 + static_cast<std::uint64_t>(node.op)) * 0xC2B2AE3D27D4EB4F +
            immediate * 0x165667B19E3779F9) >>
           40;
}

// Node's own comparison calls memcmp, which would be most of a look-up's cost.
bool is_same(const Node& a, const Node& b) {
    const auto left = std::bit_cast<Slots>(a.slots);
    const auto right = std::bit_cast<Slots>(b.slots);
    return a.op == b.op && a.type == b.type && a.immediate == b.immediate && left[0] == right[0] &&
           left[1] == right[1];
}

}  // namespace

NodeId Arena::add(const Node& node) {
    if (node.op == Op::AtBirth && facts_[node.slots[0]].dependence.lasts_a_life())
        return node.slots[0];
    if (index_.size() <= 2 * nodes_.size()) {
        index_.assign(std::max<std::size_t>(4 * index_.size(), 2048), vacant);
        nodes_.reserve(index_.size() / 2);
        facts_.reserve(index_.size() / 2);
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

NodeId Arena::add_lone_constant(float value) {
    Node node = Node::of_float(value);
    node.slots[0] = static_cast<NodeId>(nodes_.size() + 1);
    return add(node);
}

std::uint32_t Arena::add_table(graph::Table table) {
    entries_made_ += table.size();
    return tables_.add(std::move(table));
}

NodeId& Arena::slot_of(const Node& node) {
    for (std::size_t place = hash(node);; ++place) {
        NodeId& slot = index_[place & (index_.size() - 1)];
        if (slot == vacant || is_same(nodes_[slot], node)) return slot;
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
    if (node.op == Op::Texel) facts.dependence = facts.dependence | Dependence::Pixel;

    if (!facts.dependence.is_constant()) {
        const Bounds entries =
            info(node.op).reads_table ? graph::bounds_of(tables()[node.source()]) : Bounds();
        facts.bounds = bounds_of(node.op, bounds, entries);
        facts.usual = bounds_of(node.op, usual, entries);
        return facts;
    }
    facts.bits = node.op == Op::Constant
                     ? node.immediate
                     : evaluate(node, std::span(bits).first(operands.size()), tables());
    const double value = Node{Op::Constant, node.type, {}, facts.bits}.number();
    if (node.type <= graph::Type::Double && !std::isnan(value))
        facts.bounds = facts.usual = {value, value};
    return facts;
}

std::vector<NodeId> discover(const Arena& arena, std::span<NodeId* const> roots,
                             const std::function<bool(NodeId)>& is_leaf) {
    std::vector<std::uint8_t> seen(arena.nodes().size());
    std::vector<NodeId> found;
    found.reserve(seen.size());
    const auto visit = [&](NodeId id) {
        if (std::exchange(seen[id], 1) == 0) found.push_back(id);
    };
    for (const NodeId* root : roots) visit(*root);
    for (std::size_t next = 0; next < found.size();) {
        const NodeId id = found[next++];
        if (is_leaf && is_leaf(id)) continue;
        for (const NodeId operand : arena.nodes()[id].operands()) visit(operand);
    }
    return found;
}

void rewrite(Arena& arena, std::span<NodeId* const> roots, const Rule& rule,
             const std::function<bool(NodeId)>& is_leaf) {
    std::vector<NodeId> replacement(arena.nodes().size(), vacant);
    for (const NodeId id : discover(arena, roots, is_leaf)) replacement[id] = id;
    for (NodeId id = 0; id < replacement.size(); ++id) {
        if (replacement[id] == vacant) continue;
        Node node = arena[id];
        bool changed = false;
        if (!is_leaf || !is_leaf(id)) {
            for (NodeId& operand : node.operands()) {
                changed = changed || replacement[operand] != operand;
                operand = replacement[operand];
            }
        }
        const std::optional<NodeId> result = rule(id, node);
        replacement[id] = result ? *result : changed ? arena.add(node) : id;
    }
    for (NodeId* root : roots) *root = replacement[*root];
}

}  // namespace mote::compiler
