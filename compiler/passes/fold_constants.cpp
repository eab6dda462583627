#include <algorithm>
#include <cmath>

#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Type;

class Folder {
public:
    explicit Folder(Arena& arena) : arena_(arena) {}

    std::optional<NodeId> fold(NodeId old, const Node& node) {
        if (node.operands().empty()) return std::nullopt;
        // A pixel's numbers are uniforms, and a shader is shared by looks that differ only in
        // those.
        if (arena_.facts(old).dependence.includes(Dependence::Pixel) && node.op != Op::Select)
            return std::nullopt;
        const auto is_constant = [this](NodeId id) {
            return arena_.facts(id).dependence.is_constant();
        };
        if (node.type == Type::Pair || !std::ranges::all_of(node.operands(), is_constant))
            return simplify(node);
        return arena_.add({Op::Constant,
                           node.type,
                           {},
                           arena_.facts(is_constant(old) ? old : arena_.add(node)).bits});
    }

private:
    std::optional<NodeId> simplify(const Node& node) const {
        const auto [a, b, c, unused] = node.slots;
        switch (node.op) {
            case Op::Add: return first_that_holds({{is(b, 0), a}, {is(a, 0), b}});
            case Op::Subtract: return first_that_holds({{is(b, 0), a}});
            case Op::Multiply:
                return first_that_holds({{is(b, 1) || is(a, 0), a}, {is(a, 1) || is(b, 0), b}});
            case Op::Divide: return first_that_holds({{is(b, 1) || is(a, 0), a}, {is(b, 0), b}});
            case Op::Min: return first_that_holds({{a == b || below(a, b), a}, {below(b, a), b}});
            case Op::Max: return first_that_holds({{a == b || below(b, a), a}, {below(a, b), b}});
            case Op::Select:
                return first_that_holds(
                    {{b == c || is(a, 0), c}, {arena_[a].op == Op::Constant, b}});
            case Op::Mix: return first_that_holds({{a == b || is(c, 0), a}, {is(c, 1), b}});
            case Op::Narrow:
                return first_that_holds({{arena_[a].op == Op::Widen, arena_[a].slots[0]}});
            case Op::Ramp:
                return first_that_holds(
                    {{arena_[a].reads(graph::Input::Progress) && is(b, 0) && is(c, 1), a}});
            default: return std::nullopt;
        }
    }

    static std::optional<NodeId> first_that_holds(
        std::initializer_list<std::pair<bool, NodeId>> rules) {
        for (const auto& [holds, result] : rules) {
            if (holds) return result;
        }
        return std::nullopt;
    }

    bool is(NodeId id, double value) const {
        return arena_[id].op == Op::Constant && arena_[id].number() == value;
    }

    // By more than rounding could make up.
    bool below(NodeId a, NodeId b) const {
        const double high = arena_.facts(a).bounds.high;
        const double low = arena_.facts(b).bounds.low;
        return high + 1e-4 * (std::fabs(high) + std::fabs(low)) < low;
    }

    Arena& arena_;
};

}  // namespace

Draft fold_constants(Draft draft) {
    Folder folder(*draft.arena);
    std::vector<NodeId*> roots = draft.roots();
    roots.push_back(&draft.progress);
    rewrite(*draft.arena, roots,
            [&folder](NodeId old, const Node& node) { return folder.fold(old, node); });
    return draft;
}

}  // namespace mote::compiler
