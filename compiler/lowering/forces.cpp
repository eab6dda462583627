#include "compiler/lowering/forces.hpp"

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using lang::Builtin;
using lang::Kind;

class ForceLowering {
public:
    ForceLowering(const Element& force, const Site& site, Influence& influence)
        : force_(force), site_(site), influence_(influence) {}

    void lower() {
        switch (force_.kind()) {
            case Kind::Attractor: return attractor();
            case Kind::Vortex: return push(perpendicular(radial_force()));
            case Kind::Turbulence: return turbulence();
            case Kind::SpeedLimit: return limit_speed(number(Property::Max));
            case Kind::Kill: return kill(number(Property::When));
            default: return push(lower_vector(force_, Property::Value, site_));
        }
    }

private:
    void attractor() {
        const Vector outward = radial_force();
        push({-outward.x, -outward.y});
        if (!force_.given(Property::KillRadius)) return;
        // The whole of the last step is tested, so that a fast particle cannot jump across.
        const Vector path =
            particle(Builtin::Velocity) * input(site_.arena, graph::Input::StepElapsed);
        const Vector nearest =
            from_centre() - path * clamp(dot(from_centre(), path) / dot(path, path), 0, 1);
        kill(less(length(nearest), number(Property::KillRadius)));
    }

    void turbulence() {
        const Vector place = particle(Builtin::Position) * (1 / number(Property::Scale));
        // Each instance starts elsewhere in the flow's evolution. A system's emitters share it.
        const Scalar start =
            Site::of_instance(site_.arena, site_.scope, site_.path).draw("phase") * 256;
        const Scalar phase =
            wrap_phase(site_.time() * number(Property::Evolution), graph::noise_period) + start;
        const Scalar flow = apply(Op::Curl, {place.x, place.y, phase});
        push(Vector{apply(Op::First, {flow}), apply(Op::Second, {flow})} *
             number(Property::Strength));
    }

    // Away from the centre; 0 at the centre itself.
    Vector radial_force() const {
        const Scalar distance = length(from_centre());
        const Scalar reach = distance / number(Property::Radius);
        Scalar strength = number(Property::Strength);
        const auto falloff = force_.keyword<lang::Falloff>(Property::Falloff);
        if (falloff == lang::Falloff::Linear) strength = strength * max(1 - reach, 0);
        if (falloff == lang::Falloff::InverseSquare) strength = strength / (reach * reach + 1);
        return from_centre() * (strength / distance);
    }

    Scalar number(Property property) const { return lower_number(force_, property, site_); }
    Vector particle(Builtin name) const { return site_.particle->builtin(name).vector(); }
    Vector from_centre() const {
        return particle(Builtin::Position) - lower_vector(force_, Property::Position, site_);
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
    const Site& site_;
    Influence& influence_;
};

}  // namespace

Influence lower_forces(const Job& job, Living& particle) {
    Influence influence;
    const auto add = [&](const Element& force, Path path) {
        ForceLowering(force, particle.site().within(path), influence).lower();
    };
    for_each_child(job.system, lang::Family::Force, job.system_path, add);
    for_each_child(job.emitter, lang::Family::Force, job.path, add);
    if (influence.force && influence.force->is_zero()) influence.force.reset();
    return influence;
}

}  // namespace mote::compiler
