#include "compiler/lowering/crowds.hpp"

#include <numbers>

namespace mote::compiler {
namespace {

using graph::Op;
using lang::Builtin;
using lang::Kind;

class ForceLowering {
public:
    ForceLowering(const Element& force, const TermContext& context, Influence& influence)
        : force_(force), context_(context), influence_(influence) {}

    void lower() {
        switch (force_.kind()) {
            case Kind::Attractor: return attractor();
            case Kind::Vortex: return vortex();
            case Kind::Turbulence: return turbulence();
            case Kind::SpeedLimit: return limit_speed(number(Property::Max));
            case Kind::Kill: return kill(number(Property::When));
            default: return push(lower_vector(force_, Property::Value, context_));
        }
    }

private:
    void attractor() {
        push(-radial_force(from_centre()));
        if (!force_.given(Property::KillRadius)) return;
        // The whole of the last step is tested, so that a fast particle cannot jump across.
        const Vector path =
            particle(Builtin::Velocity) * input(context_.arena, graph::Input::StepElapsed);
        const Vector nearest =
            from_centre() - path * clamp(dot(from_centre(), path) / dot(path, path), 0, 1);
        kill(less(length(nearest), number(Property::KillRadius)));
    }

    void vortex() {
        if (context_.arena.axes() == 2) return push(perpendicular(radial_force(from_centre())));
        const Vector axis = normalize(lower_vector(force_, Property::Axis, context_));
        push(radial_force(cross(axis, from_centre())));
    }

    void turbulence() {
        const Vector place = particle(Builtin::Position) * (1 / number(Property::Scale));
        // Each instance starts elsewhere in the flow's evolution. A system's emitters share it.
        const Scalar start =
            TermContext::of_instance(context_.arena, context_.scope, context_.path).draw("phase") *
            256;
        const Scalar phase =
            wrap_phase(context_.time() * number(Property::Evolution), graph::noise_period) + start;
        const auto curl = [](Scalar x, Scalar y, Scalar evolution) {
            const Scalar flow = apply(Op::Curl, {x, y, evolution});
            return Vector{apply(Op::First, {flow}), apply(Op::Second, {flow})};
        };
        if (place.size() == 2)
            return push(curl(place.x, place.y, phase) * number(Property::Strength));
        // A flow within each of the three planes, which evolves across it. Each has no sources, so
        // their sum has none.
        const Vector xy = curl(place.x, place.y, place.z * 0.7 + phase);
        const Vector yz = curl(place.y + 31.4, place.z, place.x * 0.7 + phase);
        const Vector zx = curl(place.z, place.x - 27.1, place.y * 0.7 + phase);
        push(Vector{xy.x + zx.y, yz.x + xy.y, zx.x + yz.y} *
             (number(Property::Strength) * std::numbers::inv_sqrt3));
    }

    // Along `offset`, whose length is the distance that counts; 0 where that is 0.
    Vector radial_force(Vector offset) const {
        const Scalar distance = length(offset);
        const Scalar reach = distance / number(Property::Radius);
        Scalar strength = number(Property::Strength);
        const auto falloff = force_.keyword<lang::Falloff>(Property::Falloff);
        if (falloff == lang::Falloff::Linear) strength = strength * max(1 - reach, 0);
        if (falloff == lang::Falloff::InverseSquare) strength = strength / (reach * reach + 1);
        return offset * (strength / distance);
    }

    Scalar number(Property property) const { return lower_number(force_, property, context_); }
    Vector particle(Builtin name) const { return context_.particle->builtin(name).vector(); }
    Vector from_centre() const {
        return particle(Builtin::Position) - lower_vector(force_, Property::Position, context_);
    }

    void push(Vector force) {
        influence_.force = influence_.force ? *influence_.force + force : force;
    }
    void limit_speed(Scalar most) {
        influence_.speed_limit = influence_.speed_limit ? min(*influence_.speed_limit, most) : most;
    }
    void kill(Scalar when) {
        influence_.kill = influence_.kill ? max(*influence_.kill, when) : when;
    }

    const Element& force_;
    const TermContext& context_;
    Influence& influence_;
};

}  // namespace

Influence lower_forces(const EmitterLowering& lowering, Living& particle) {
    Influence influence{lower_crowd_forces(lowering, particle), {}, {}};
    const auto add = [&](const Element& force, ElementPath path) {
        if (!lang::feels_neighbors(force.kind()))
            ForceLowering(force, particle.context().within(path), influence).lower();
    };
    if (!lowering.is_follower())
        for_each_child(lowering.system, lang::Family::Force, lowering.system_path, add);
    for_each_child(lowering.emitter, lang::Family::Force, lowering.path, add);
    if (influence.force && influence.force->is_zero()) influence.force.reset();
    return influence;
}

}  // namespace mote::compiler
