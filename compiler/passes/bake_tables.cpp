#include <algorithm>
#include <cmath>

#include "compiler/ir/evaluate.hpp"
#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Table;
using graph::Type;
using graph::Word;

constexpr std::size_t finest = 4096;  // intervals of t at which a function is examined

// In simple instructions.
constexpr int cost_of_fetch = 5;
constexpr int cost_of_sample = 16;

int cost(Op op) {
    switch (op) {
        case Op::Constant: return 0;
        case Op::Sine:
        case Op::Exp:
        case Op::Log:
        case Op::Atan2:
        case Op::PackRgb: return 6;
        case Op::Pow:
        case Op::ToLinear:
        case Op::ToSrgb:
        case Op::Sample: return 12;
        case Op::Noise: return 40;
        default: return 1;
    }
}

Table every(std::size_t stride, const Table& values) {
    if (stride == 1) return values;
    Table table(finest / stride + 1);
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = values[i * stride];
    return table;
}

// The most that any channel changes between two colours that lie `distance` apart.
int steepest_change(const Table& colors, std::size_t distance) {
    const auto bytes = std::as_bytes(std::span(colors));
    const std::size_t offset = distance * sizeof(Word);
    // In pieces of a fixed size, which compilers turn into vector code at any level of
    // optimisation.
    constexpr std::size_t piece = 16;
    std::array<std::uint8_t, piece> steepest{};
    for (std::size_t first = 0; first + offset < bytes.size(); first += piece) {
        const std::byte* from = &bytes[std::min(first, bytes.size() - offset - piece)];
        for (std::size_t i = 0; i < piece; ++i) {
            const auto a = static_cast<std::uint8_t>(from[i]);
            const auto b = static_cast<std::uint8_t>(from[i + offset]);
            const auto change = static_cast<std::uint8_t>((a > b ? a : b) - (a > b ? b : a));
            steepest[i] = change > steepest[i] ? change : steepest[i];
        }
    }
    return std::ranges::max(steepest);
}

// Whether a small error in an operand stays small in the result.
bool is_forgiving(Op op) {
    return op == Op::Add || op == Op::Subtract || op == Op::Multiply || op == Op::Mix ||
           op == Op::Min || op == Op::Max || op == Op::PackRgb || op == Op::PackAlpha;
}

bool may_jump(const Node& node) {
    return node.op == Op::Less || node.op == Op::Equal || node.op == Op::Floor ||
           node.op == Op::Modulo || node.op == Op::Divide || node.op == Op::Fetch ||
           node.op == Op::Search || node.op == Op::Hash || node.op == Op::Atan2;
}

// A curve's segment so short that it could fall between two samples.
bool is_narrow_segment(const Arena& arena, const Node& node) {
    if (node.op != Op::Ramp) return false;
    const Node slope = arena[node.slots[2]];
    return slope.op == Op::Constant && std::fabs(slope.number()) > finest / 8.0;
}

// Whether blending between the entries is right to a 20,000th of the function's size.
bool numbers_fit(const Table& values, std::size_t stride) {
    const auto at = [&values](std::size_t i) { return double{std::bit_cast<float>(values[i])}; };
    double size = 0;
    for (std::size_t i = 0; i <= finest; ++i) size = std::max(size, std::fabs(at(i)));
    for (std::size_t i = 0; i < finest; ++i) {
        const std::size_t before = i / stride * stride;
        const double share = static_cast<double>(i - before) / static_cast<double>(stride);
        const double error = at(before) + (at(before + stride) - at(before)) * share - at(i);
        if (!(std::fabs(error) <= size / 20'000)) return false;
    }
    return std::isfinite(size);
}

class Baker {
public:
    explicit Baker(Draft& draft)
        : arena_(*draft.arena), t_(arena_, draft.progress), of_t_(arena_.nodes().size()) {
        for (NodeId id = 0; id < of_t_.size(); ++id) {
            const Node node = arena_[id];
            const auto fits = [this](NodeId operand) {
                return of_t_[operand] || arena_.facts(operand).dependence.is_constant();
            };
            of_t_[id] =
                id == t_.id() ||
                (node.op != Op::Input && !arena_.facts(id).dependence.is_constant() &&
                 !is_narrow_segment(arena_, node) && std::ranges::all_of(node.operands(), fits));
        }
    }

    // The largest functions are tried first; the parts of one that does not fit may still.
    bool try_to_bake(NodeId id) {
        if (!of_t_[id] || id == t_.id()) return false;
        const auto [entry, is_new] = baked_.try_emplace(id);
        if (is_new && attempts_left_ > 0) entry->second = bake(id);
        return entry->second.has_value();
    }

    std::optional<NodeId> replacement(NodeId id) const {
        const auto found = baked_.find(id);
        return found != baked_.end() && found->second ? std::optional(found->second->id())
                                                      : std::nullopt;
    }

private:
    std::optional<Scalar> bake(NodeId id) {
        const Type type = arena_[id].type;
        if (type != Type::Float && type != Type::Bits) return std::nullopt;
        const graph::Program function = as_program(id);
        int total = 0;
        for (const Node& node : function.nodes) total += cost(node.op);
        if (total <= (type == Type::Bits ? cost_of_fetch : cost_of_sample)) return std::nullopt;

        --attempts_left_;
        const Table values = tabulate(function, finest + 1, arena_.tables());
        if (type == Type::Float) {
            for (const std::size_t stride : {16U, 4U}) {
                if (numbers_fit(values, stride))
                    return read_table(Op::Sample, t_, every(stride, values));
            }
            return std::nullopt;
        }
        // The nearest entry is then at most one level off. Where a curve is steeper than that, as
        // sRGB is near 0, it is the colour of a moment too near to tell apart.
        const std::size_t stride = steepest_change(values, 4) <= 1 ? 4 : 1;
        if (steepest_change(values, 1) > 2 && std::ranges::any_of(function.nodes, may_jump))
            return std::nullopt;
        const std::size_t intervals = finest / stride;
        return read_table(Op::FetchBits, t_ * static_cast<double>(intervals),
                          every(stride, values));
    }

    graph::Program as_program(NodeId root) const {
        std::vector<NodeId> ids =
            discover(arena_, std::array{&root}, [this](NodeId id) { return id == t_.id(); });
        std::ranges::sort(ids);
        graph::Program program;
        for (const NodeId id : ids) {
            Node node =
                id == t_.id() ? Node::of_input({graph::Input::Progress}, Type::Float) : arena_[id];
            for (NodeId& operand : node.operands())
                operand = static_cast<NodeId>(std::ranges::lower_bound(ids, operand) - ids.begin());
            program.nodes.push_back(node);
        }
        program.outputs.push_back({graph::Sink::Color, 0, static_cast<NodeId>(ids.size() - 1)});
        return program;
    }

    Arena& arena_;
    Scalar t_;
    std::vector<bool> of_t_;  // depends on t alone, and has no narrow segment
    std::map<NodeId, std::optional<Scalar>> baked_;
    int attempts_left_ = 12;  // keeps the time linear in the emitter's size
};

}  // namespace

Draft bake_tables(Draft draft) {
    if (!draft.arena->facts(draft.progress).dependence.includes(Dependence::Age)) return draft;
    Baker baker(draft);
    const auto ends_search = [&](NodeId id) {
        return baker.try_to_bake(id) || !is_forgiving((*draft.arena)[id].op);
    };
    rewrite(
        *draft.arena, draft.roots({graph::Role::Look, graph::Role::Strip}),
        [&baker](NodeId id, const Node& /*node*/) { return baker.replacement(id); }, ends_search);
    return draft;
}

}  // namespace mote::compiler
