#include "compiler/ir/scalar.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/graph/flicks.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Type;

Scalar add(Arena& arena, const Node& node) { return {arena, arena.add(node)}; }

bool stays_double(std::initializer_list<Operand> operands) {
    bool all_double = true;
    bool reads_clock = false;
    for (const Operand& operand : operands) {
        if (!operand.scalar) continue;
        const Dependence dependence = operand.scalar->dependence();
        const bool is_double = operand.scalar->node().type == Type::Double;
        if (dependence.per_particle()) return false;
        all_double = all_double && is_double;
        reads_clock = reads_clock || (is_double && dependence.includes(Dependence::Clock));
    }
    return all_double || reads_clock;
}

std::optional<double> known_value(const Operand& operand) {
    if (!operand.scalar) return operand.number;
    const Bounds bounds = operand.scalar->bounds();
    return operand.scalar->dependence().is_constant() && bounds.finite() ? std::optional(bounds.low)
                                                                         : std::nullopt;
}

Scalar wrap_terms(Scalar value, double period, int depth) {
    if (depth == 0 || !value.dependence().includes(Dependence::Clock)) return value;
    const Node node = value.node();
    if (node.type == Type::Double) return apply(Op::Modulo, {value, period});
    if (node.op == Op::Narrow) return as_float(wrap_terms(value.operand(0), period, depth));
    const auto wrap = [&](std::size_t i, double by) {
        return wrap_terms(value.operand(i), by, depth - 1);
    };
    if (node.op == Op::Add || node.op == Op::Subtract)
        return apply(node.op, {wrap(0, period), wrap(1, period)});
    if (node.op != Op::Multiply && node.op != Op::Divide) return value;

    if (const double right = std::fabs(known_value(value.operand(1)).value_or(0)); right != 0) {
        return apply(node.op, {wrap(0, node.op == Op::Multiply ? period / right : period * right),
                               value.operand(1)});
    }
    const double left = std::fabs(known_value(value.operand(0)).value_or(0));
    return node.op == Op::Multiply && left != 0 ? value.operand(0) * wrap(1, period / left) : value;
}

// Whether it is a float that arithmetic has made from the clock or a long age, and so loses digits
// as they rise.
bool grows(Scalar value, int depth) {
    const Node node = value.node();
    if (depth == 0 || node.type != Type::Float || value.bounds().finite() ||
        value.dependence().includes(Dependence::Pixel))
        return false;
    if (node.reads(graph::Input::Elapsed)) return value.arena().has_long_lives;
    if (node.op == Op::Narrow) return value.dependence().includes(Dependence::Clock);
    return info(node.op).takes_doubles && std::ranges::any_of(node.operands(), [&](NodeId operand) {
               return grows({value.arena(), operand}, depth - 1);
           });
}

// The same, with all that grows computed in doubles, for each particle if need be.
Scalar in_doubles(Scalar value, int depth) {
    Node node = value.node();
    if (node.op == Op::Constant) return constant(value.arena(), graph::intended(node.number()));
    if (!grows(value, depth)) return as_double(value);
    if (node.op == Op::Input) return input(value.arena(), graph::Input::ExactElapsed);
    if (node.op == Op::Narrow) return value.operand(0);
    node.type = Type::Double;
    for (NodeId& operand : node.operands())
        operand = in_doubles({value.arena(), operand}, depth - 1).id();
    return add(value.arena(), node);
}

}  // namespace

Scalar constant(Arena& arena, double value) { return add(arena, Node::of_double(value)); }

Scalar constant_bits(Arena& arena, graph::Word value) { return add(arena, Node::of_bits(value)); }

Scalar input(Arena& arena, graph::Input from, std::uint32_t index) {
    return add(arena, Node::of_input({from, index}, info(from).type));
}

Scalar apply(Op op, std::initializer_list<Operand> operands) {
    Arena* arena = nullptr;
    for (const Operand& operand : operands) {
        if (operand.scalar) arena = &operand.scalar->arena();
    }
    const bool doubles = info(op).takes_doubles && stays_double(operands);
    Node node{op, doubles ? Type::Double : info(op).result};
    std::size_t slot = 0;
    for (const Operand& operand : operands) {
        if (operand.scalar) {
            node.slots[slot++] =
                (doubles ? as_double(*operand.scalar) : as_float(*operand.scalar)).id();
        } else {
            node.slots[slot++] =
                arena->add(doubles ? Node::of_double(operand.number)
                                   : Node::of_float(static_cast<float>(operand.number)));
        }
    }
    const auto of_pixel = [arena](NodeId id) {
        return arena->facts(id).dependence.includes(Dependence::Pixel);
    };
    if (std::ranges::none_of(node.operands(), of_pixel)) return add(*arena, node);
    for (NodeId& operand : node.operands()) {
        const Facts facts = arena->facts(operand);
        if (facts.dependence.is_constant())
            operand = arena->add_lone_constant(
                std::bit_cast<float>(static_cast<graph::Word>(facts.bits)));
    }
    return add(*arena, node);
}

Scalar read_table(Op op, Scalar index, graph::Table table) {
    Arena& arena = index.arena();
    return add(arena,
               {op, info(op).result, {as_float(index).id()}, arena.add_table(std::move(table))});
}

Scalar read_table(Op op, Scalar index, std::span<const double> entries) {
    graph::Table table;
    for (const double entry : entries)
        table.push_back(std::bit_cast<graph::Word>(static_cast<float>(entry)));
    return read_table(op, index, std::move(table));
}

Scalar as_float(Scalar value) {
    const Node node = value.node();
    if (node.type != Type::Double) return value;
    if (node.op == Op::Widen) return value.operand(0);
    if (node.op == Op::Constant)
        return add(value.arena(), Node::of_float(static_cast<float>(node.number())));
    return add(value.arena(), {Op::Narrow, Type::Float, {value.id()}});
}

Scalar as_double(Scalar value) {
    if (value.node().type != Type::Float) return value;
    return add(value.arena(), {Op::Widen, Type::Double, {value.id()}});
}

Scalar at_birth(Scalar value) {
    if (value.dependence().lasts_a_life()) return value;
    const Scalar stored = as_float(value);
    return add(value.arena(), {Op::AtBirth, stored.node().type, {stored.id()}});
}

Scalar modulo(Scalar a, Operand b) {
    if (a.node().op == Op::Count &&
        !(b.scalar && b.scalar->dependence().includes(Dependence::Pixel)))
        return apply(Op::Remainder, {a.operand(0), b});
    const double period = std::fabs(known_value(b).value_or(0));
    return apply(Op::Modulo,
                 {period != 0 && a.node().type == Type::Float ? wrap_phase(a, period) : a, b});
}

Scalar pow(Scalar base, Operand exponent) {
    const double power = known_value(exponent).value_or(-1);
    if (power < 1 || power > 8 || power != std::floor(power))
        return apply(Op::Pow, {base, exponent});
    Scalar result = base;
    for (int i = 1; i < static_cast<int>(power); ++i) result = result * base;
    return result;
}

Scalar sign(Scalar a) { return less(0, a) - less(a, 0); }

Scalar clamp(Scalar value, double low, double high) {
    if (value.bounds().low < low) value = max(value, low);
    return value.bounds().high > high ? min(value, high) : value;
}

Scalar sine_of_turns(Scalar turns) { return apply(Op::Sine, {wrap_phase(turns, 1)}); }

Scalar cosine_of_turns(Scalar turns) { return apply(Op::Sine, {wrap_phase(turns, 1) + 0.25}); }

Scalar wrap_phase(Scalar value, double period) {
    constexpr int depth = 6;
    value = wrap_terms(value, period, depth);
    if (!grows(value, depth)) return value;
    const auto with = [](Op op, Scalar a, double b) {
        return add(a.arena(), {op, Type::Double, {a.id(), constant(a.arena(), b).id()}});
    };
    const Scalar shifted = with(Op::Add, in_doubles(value, depth), period / 2);
    return as_float(with(Op::Subtract, with(Op::Modulo, shifted, period), period / 2));
}

}  // namespace mote::compiler
