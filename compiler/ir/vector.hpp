// Vectors of Scalars. The graph itself has only scalars, so an unused axis costs nothing.
#pragma once

#include "compiler/ir/scalar.hpp"

namespace mote::compiler {

// Of two axes, or of three.
struct Vector {
    Scalar x, y, z{};

    template <class Function>
    static Vector generate(std::uint32_t axes, Function part) {
        Vector result;
        for (std::uint32_t axis = 0; axis < axes; ++axis) result[axis] = part(axis);
        return result;
    }
    template <class Function>
    Vector each(Function part) const {
        return generate(size(), part);
    }

    std::uint32_t size() const { return z == Scalar() ? 2 : 3; }
    Scalar& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    Scalar operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    Dependence dependence() const {
        return x.dependence() | y.dependence() | (*this)[size() - 1].dependence();
    }
    bool is_zero() const {
        return x.bounds().is(0) && y.bounds().is(0) && (*this)[size() - 1].bounds().is(0);
    }
    bool operator==(const Vector&) const = default;
};

inline Vector constant(Arena& arena, double x, double y) {
    return {constant(arena, x), constant(arena, y)};
}
inline Vector constant(Arena& arena, double x, double y, double z) {
    return {constant(arena, x), constant(arena, y), constant(arena, z)};
}

// These three have as many axes as the effect.
inline Vector filled(Arena& arena, double value) {
    return Vector::generate(arena.axes(),
                            [&](std::uint32_t /*axis*/) { return constant(arena, value); });
}
inline Vector unit_axis(Arena& arena, std::uint32_t which) {
    return Vector::generate(
        arena.axes(), [&](std::uint32_t axis) { return constant(arena, axis == which ? 1 : 0); });
}
inline Vector input_vector(Arena& arena, graph::Input from, std::uint32_t first = 0) {
    return Vector::generate(arena.axes(),
                            [&](std::uint32_t axis) { return input(arena, from, first + axis); });
}

// clang-format off
inline Vector at_birth(Vector v) { return v.each([&](auto i) { return at_birth(v[i]); }); }
inline Vector abs(Vector v) { return v.each([&](auto i) { return abs(v[i]); }); }
inline Vector operator-(Vector v) { return v.each([&](auto i) { return -v[i]; }); }
inline Vector operator+(Vector a, Vector b) { return a.each([&](auto i) { return a[i] + b[i]; }); }
inline Vector operator-(Vector a, Vector b) { return a.each([&](auto i) { return a[i] - b[i]; }); }
inline Vector operator*(Vector a, Vector b) { return a.each([&](auto i) { return a[i] * b[i]; }); }
inline Vector operator*(Vector a, Operand b) { return a.each([&](auto i) { return a[i] * b; }); }
inline Vector operator/(Vector a, Operand b) { return a.each([&](auto i) { return a[i] / b; }); }
inline Vector select(Scalar when, Vector a, Vector b) { return a.each([&](auto i) { return select(when, a[i], b[i]); }); }
inline Vector mix(Vector a, Vector b, Scalar share) { return a.each([&](auto i) { return mix(a[i], b[i], share); }); }
// clang-format on

inline Scalar sum(Vector v) { return v.size() == 2 ? v.x + v.y : v.x + v.y + v.z; }
inline Scalar dot(Vector a, Vector b) { return sum(a * b); }
inline Scalar length(Vector v) { return sqrt(dot(v, v)); }
inline Vector normalize(Vector v) { return v / length(v); }
inline Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Turning is from +x towards +y; with three axes it is about y, from +x towards -z.
inline Vector perpendicular(Vector v) {
    return v.size() == 2 ? Vector{-v.y, v.x} : Vector{v.z, v.y, -v.x};
}
// Always of two axes: the cosine and the sine.
inline Vector heading(Scalar turns) { return {cosine_of_turns(turns), sine_of_turns(turns)}; }
inline Vector rotate(Vector v, Vector by_heading) {
    if (v.size() == 2) return by_heading * v.x + perpendicular(by_heading) * v.y;
    return {by_heading.x * v.x + by_heading.y * v.z, v.y, by_heading.x * v.z - by_heading.y * v.x};
}
// +x, turned.
inline Vector direction_at(Scalar turns) {
    const Vector h = heading(turns);
    return turns.arena().axes() == 2 ? h : Vector{h.x, constant(turns.arena(), 0), -h.y};
}

// On the unit sphere, at that height and that far round y. Even where both are uniform.
inline Vector on_sphere(Scalar height, Scalar turns) {
    const Vector h = heading(turns) * sqrt(1 - height * height);
    return {h.x, height, -h.y};
}

// Turns `v` the shortest way that takes +y to `up`, a unit vector.
inline Vector tilt(Vector v, Vector up) {
    // 1 / (1 + up.y), in a form that keeps its digits when `up` points down.
    const Scalar k = (1 - up.y) / (up.x * up.x + up.z * up.z);
    const Vector across{1 - up.x * up.x * k, -up.x, -up.x * up.z * k};
    const Vector along{-up.x * up.z * k, -up.z, 1 - up.z * up.z * k};
    return across * v.x + up * v.y + along * v.z;
}

struct Quaternion {
    Vector axis;  // times the sine of half the angle
    Scalar cosine;

    static Quaternion about(Vector unit, Scalar turns) {
        return {unit * sine_of_turns(turns / 2), cosine_of_turns(turns / 2)};
    }
    Quaternion operator*(const Quaternion& first) const {
        return {first.axis * cosine + axis * first.cosine + cross(axis, first.axis),
                cosine * first.cosine - dot(axis, first.axis)};
    }
    Vector turn(Vector v) const { return v + cross(axis, cross(axis, v) + v * cosine) * 2; }
};

}  // namespace mote::compiler
