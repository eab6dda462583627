#pragma once

#include "compiler/ir/vector.hpp"

namespace mote::compiler {

// Scales, then turns, then in 3D orients, then moves.
struct Frame {
    Vector origin;
    Scalar turn;
    Vector scale;
    std::optional<Quaternion> orientation{};

    static Frame identity(Arena& arena) {
        return {filled(arena, 0), constant(arena, 0), filled(arena, 1)};
    }

    // A unit vector.
    Vector axis(std::uint32_t which) const {
        const Vector h = heading(turn);
        if (origin.size() == 2) return which == 0 ? h : perpendicular(h);
        const Vector turned = rotate(unit_axis(turn.arena(), which), h);
        return orientation ? orientation->turn(turned) : turned;
    }

    // The axes are worked out first, so that a particle pays for one matrix product.
    Vector apply_to_vector(Vector v) const {
        Vector result = axis(0) * scale.x * v.x;
        for (std::uint32_t i = 1; i < v.size(); ++i) result = result + axis(i) * scale[i] * v[i];
        return result;
    }
    Vector apply_to_point(Vector p) const { return apply_to_vector(p) + origin; }
    // The n' for which dot(n', apply_to_vector(v)) is dot(n, v).
    Vector apply_to_normal(Vector n) const {
        Frame inverse = *this;
        inverse.scale = scale.each([this](std::uint32_t i) { return 1 / scale[i]; });
        return inverse.apply_to_vector(n);
    }

    Vector undo_for_vector(Vector v) const {
        return v.each([&](std::uint32_t i) { return dot(axis(i) / scale[i], v); });
    }
    Vector undo_for_point(Vector p) const { return undo_for_vector(p - origin); }

    // What it multiplies sizes by.
    Scalar size() const {
        return scale.size() == 2 ? sqrt(abs(scale.x * scale.y))
                                 : pow(abs(scale.x * scale.y * scale.z), 1.0 / 3);
    }

    // Turned and scaled as it was when the particle was born.
    Frame as_at_birth() const {
        Frame then = *this;
        then.turn = at_birth(turn);
        then.scale = at_birth(scale);
        if (orientation)
            then.orientation = {at_birth(orientation->axis), at_birth(orientation->cosine)};
        return then;
    }
};

}  // namespace mote::compiler
