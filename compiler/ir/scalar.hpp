// Arithmetic that builds graph nodes, so that lowering reads as the formulas do.
//
// A term is a double while it is made of literals, parameters and the clock, and becomes a float
// when a particle's value enters it.
#pragma once

#include "compiler/ir/arena.hpp"

namespace mote::compiler {

class Scalar {
public:
    Scalar() = default;
    Scalar(Arena& arena, NodeId id) : arena_(&arena), id_(id) {}

    Arena& arena() const { return *arena_; }
    NodeId id() const { return id_; }
    Node node() const { return (*arena_)[id_]; }
    Dependence dependence() const { return arena_->facts(id_).dependence; }
    Bounds bounds() const { return arena_->facts(id_).bounds; }
    Bounds usual() const { return arena_->facts(id_).usual; }
    Scalar operand(std::size_t i) const { return {*arena_, node().slots[i]}; }

    bool operator==(const Scalar&) const = default;

private:
    Arena* arena_ = nullptr;
    NodeId id_ = 0;
};

// A Scalar or a plain number. Of a call's operands, at least one must be a Scalar.
struct Operand {
    Operand(Scalar given) : scalar(given) {}
    Operand(double given) : number(given) {}

    std::optional<Scalar> scalar;
    double number = 0;
};

Scalar constant(Arena& arena, double value);
Scalar constant_bits(Arena& arena, graph::Word value);
Scalar input(Arena& arena, graph::Input from, std::uint32_t index = 0);
Scalar apply(graph::Op op, std::initializer_list<Operand> operands);
Scalar read_table(graph::Op op, Scalar index, graph::Table table);
Scalar read_table(graph::Op op, Scalar index, std::span<const double> entries);

Scalar as_float(Scalar value);
Scalar as_double(Scalar value);
Scalar at_birth(Scalar value);

inline Scalar operator+(Operand a, Operand b) { return apply(graph::Op::Add, {a, b}); }
inline Scalar operator-(Operand a, Operand b) { return apply(graph::Op::Subtract, {a, b}); }
inline Scalar operator*(Operand a, Operand b) { return apply(graph::Op::Multiply, {a, b}); }
inline Scalar operator/(Operand a, Operand b) { return apply(graph::Op::Divide, {a, b}); }
inline Scalar operator-(Scalar a) { return 0 - a; }

inline Scalar min(Operand a, Operand b) { return apply(graph::Op::Min, {a, b}); }
inline Scalar max(Operand a, Operand b) { return apply(graph::Op::Max, {a, b}); }
inline Scalar abs(Scalar a) { return apply(graph::Op::Abs, {a}); }
inline Scalar floor(Scalar a) { return apply(graph::Op::Floor, {a}); }
inline Scalar sqrt(Scalar a) { return apply(graph::Op::Sqrt, {a}); }
inline Scalar exp(Scalar a) { return apply(graph::Op::Exp, {a}); }
inline Scalar less(Operand a, Operand b) { return apply(graph::Op::Less, {a, b}); }
inline Scalar equal(Operand a, Operand b) { return apply(graph::Op::Equal, {a, b}); }
inline Scalar select(Scalar when, Operand a, Operand b) {
    return apply(graph::Op::Select, {when, a, b});
}
inline Scalar mix(Operand a, Operand b, Scalar share) {
    return apply(graph::Op::Mix, {a, b, share});
}
inline Scalar hash(Scalar a, Scalar b) { return apply(graph::Op::Hash, {a, b}); }

Scalar modulo(Scalar a, Operand b);
Scalar pow(Scalar base, Operand exponent);
Scalar sign(Scalar a);
// Not floor(a + 0.5): a large float has no room for the half.
inline Scalar round(Scalar a) { return floor(a) + (1 - less(a - floor(a), 0.5)); }
// Adds nothing for a side that the value is known to keep to.
Scalar clamp(Scalar value, double low, double high);

Scalar sine_of_turns(Scalar turns);
Scalar cosine_of_turns(Scalar turns);
// The same value modulo the period, with what grows with the clock or a long age reduced while it
// is still a double.
Scalar wrap_phase(Scalar value, double period);

}  // namespace mote::compiler
