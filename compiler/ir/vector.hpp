// Vectors and frames of Scalars. The graph itself has only scalars, so an unused axis costs
// nothing.
#pragma once

#include "compiler/ir/scalar.hpp"

namespace mote::compiler {

struct Vector {
    Scalar x, y;

    Scalar& operator[](std::size_t axis) { return axis == 0 ? x : y; }
    Scalar operator[](std::size_t axis) const { return axis == 0 ? x : y; }
    Dependence dependence() const { return x.dependence() | y.dependence(); }
    bool is_zero() const { return x.bounds().is(0) && y.bounds().is(0); }
};

inline constexpr std::uint32_t axes = 2;

inline Vector constant(Arena& arena, double x, double y) {
    return {constant(arena, x), constant(arena, y)};
}
inline Vector input_vector(Arena& arena, graph::Input from) {
    return {input(arena, from, 0), input(arena, from, 1)};
}
inline Vector at_birth(Vector v) { return {at_birth(v.x), at_birth(v.y)}; }

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
inline Vector operator*(Vector a, Vector b) { return {a.x * b.x, a.y * b.y}; }
inline Vector operator*(Vector a, Operand b) { return {a.x * b, a.y * b}; }
inline Vector operator/(Vector a, Operand b) { return {a.x / b, a.y / b}; }

inline Scalar dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
inline Scalar length(Vector v) { return sqrt(dot(v, v)); }
inline Vector normalize(Vector v) { return v / length(v); }
inline Vector perpendicular(Vector v) { return {-v.y, v.x}; }
inline Vector abs(Vector v) { return {abs(v.x), abs(v.y)}; }
inline Vector select(Scalar when, Vector a, Vector b) {
    return {select(when, a.x, b.x), select(when, a.y, b.y)};
}
inline Vector mix(Vector a, Vector b, Scalar share) {
    return {mix(a.x, b.x, share), mix(a.y, b.y, share)};
}

inline Vector heading(Scalar turns) { return {cosine_of_turns(turns), sine_of_turns(turns)}; }
inline Vector rotate(Vector v, Vector by_heading) {
    return by_heading * v.x + perpendicular(by_heading) * v.y;
}

// Scales, then turns, then moves.
struct Frame {
    Vector origin;
    Scalar turn;
    Vector scale;

    static Frame identity(Arena& arena) {
        return {constant(arena, 0, 0), constant(arena, 0), constant(arena, 1, 1)};
    }

    // The axes are worked out first, so that a particle pays for one matrix product.
    Vector apply_to_vector(Vector v) const {
        const Vector h = heading(turn);
        return h * scale.x * v.x + perpendicular(h) * scale.y * v.y;
    }
    Vector apply_to_point(Vector p) const { return apply_to_vector(p) + origin; }

    Vector undo_for_vector(Vector v) const {
        const Vector h = heading(turn);
        return {dot(h / scale.x, v), dot(perpendicular(h) / scale.y, v)};
    }
    Vector undo_for_point(Vector p) const { return undo_for_vector(p - origin); }

    // What it multiplies sizes by.
    Scalar size() const { return sqrt(abs(scale.x * scale.y)); }
};

}  // namespace mote::compiler
