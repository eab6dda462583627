// One emitter's expression graph while it is compiled. Equal nodes are one node, so common terms
// are shared as they are made.
#pragma once

#include <functional>
#include <optional>

#include "compiler/ir/table_pool.hpp"
#include "runtime/graph/bounds.hpp"

namespace mote::compiler {

using graph::Bounds;
using graph::Node;
using graph::NodeId;

// The set of things with which a value can change.
class Dependence {
public:
    enum Cause : std::uint8_t {
        Instance = 1,
        Control = 2,  // parameters and the game's moves
        Clock = 4,
        Birth = 8,  // which particle it is
        Age = 16,
        Motion = 32,  // the stepped position and velocity
        Pixel = 64,
        Scale = 128,  // the instance's, which changes seldom
    };

    constexpr Dependence(unsigned causes = 0) : causes_(causes) {}

    Dependence operator|(Dependence other) const { return causes_ | other.causes_; }
    bool includes(unsigned causes) const { return (causes_ & causes) != 0; }
    bool is_constant() const { return causes_ == 0; }
    bool per_particle() const { return includes(Birth | Age | Motion | Pixel); }
    bool is_steady() const { return !includes(Control | Clock | Age | Motion | Pixel); }
    bool lasts_a_life() const { return is_steady() && !includes(Scale); }

private:
    unsigned causes_;
};

struct Facts {
    Dependence dependence;
    Bounds bounds{};
    Bounds usual{};          // likewise, with the parameters at their defaults
    std::uint64_t bits = 0;  // its value, if it depends on nothing
};

class Arena {
public:
    explicit Arena(std::uint32_t axes = 2) : axes_(axes) {}

    std::uint32_t axes() const { return axes_; }  // of the effect
    NodeId add(const Node& node);
    // An input whose bounds are narrower than those of its kind.
    NodeId add(const Node& input, Bounds bounds, Bounds usual);
    // Equal to no other node. A pixel program's constants are such, so that its shape, and so its
    // shader, does not depend on which of them happen to be equal.
    NodeId add_lone_constant(float value);
    std::uint32_t add_table(graph::Table table);

    // By value, because adding nodes moves them.
    Node operator[](NodeId id) const { return nodes_[id]; }
    Facts facts(NodeId id) const { return facts_[id]; }
    std::span<const Node> nodes() const { return nodes_; }
    std::span<const graph::Table> tables() const { return tables_.all(); }
    // Of all the tables that were added, repeated ones too: a measure of work.
    std::size_t entries_made() const { return entries_made_; }

    bool has_long_lives = false;  // so long that an age needs a double to give a phase

private:
    Facts deduce(const Node& node) const;
    NodeId& slot_of(const Node& node);

    std::uint32_t axes_;
    std::vector<Node> nodes_;
    std::vector<Facts> facts_;
    std::vector<NodeId> index_;  // an open hash table of ids
    TablePool tables_;
    std::size_t entries_made_ = 0;
};

// The nodes that the roots need, breadth first. Unlike the order of ids, which follows the C++
// compiler's order of evaluation, that depends on the graph alone. It does not look into a leaf.
std::vector<NodeId> discover(const Arena& arena, std::span<NodeId* const> roots,
                             const std::function<bool(NodeId)>& is_leaf);

// Gets a node's old id and the node with its operands already replaced, and may give a replacement.
using Rule = std::function<std::optional<NodeId>(NodeId, const Node&)>;

// Rebuilds what the roots need, from the leaves up, and updates them.
void rewrite(Arena& arena, std::span<NodeId* const> roots, const Rule& rule,
             const std::function<bool(NodeId)>& is_leaf = {});

}  // namespace mote::compiler
