#include "compiler/lowering/stages.hpp"

#include <cmath>

namespace mote::compiler {
namespace {

// `most` is the strongest that the step holds, and grows with this power of the step rate.
void warn_if_too_strong(const EmitterLowering& lowering, Property property, Scalar value,
                        double most, double power) {
    const double strongest = value.usual().finite() ? value.usual().high : value.usual().low;
    if (!(most > 0) || strongest <= most * 1.001) return;
    const lang::Setting& setting = *lowering.emitter.find(property);
    const double rate =
        std::ceil(std::pow(strongest / most, 1 / power) / graph::to_seconds(lowering.effect.step));
    lowering.diagnostics.report(
        lang::Code::TooStiff, setting.value,
        fmt::format("at this mass and StepRate, a {} above {:.4g} acts as {:.4g}",
                    setting.property->name, most, most),
        rate <= 1000 ? fmt::format("lower it, add Mass, or write StepRate=\"{}\"", rate)
                     : "lower it, or add Mass");
}

}  // namespace

void lower_groups(EmitterLowering& lowering) {
    const Element& element = lowering.emitter;
    if (element.find(Property::SpringConstant) == nullptr) return;
    graph::Springs springs{3, 0, 0, element.flag(Property::PerAxis)};
    if (element.kind() == lang::Kind::BranchEmitter) {
        springs.branching = static_cast<std::uint32_t>(element.number(Property::Branching));
        springs.grow_time = graph::to_flicks(element.number(Property::GrowTime));
        double members = 1;
        for (auto depth = static_cast<int>(element.number(Property::Depth)); depth > 0; --depth)
            members = members * springs.branching + 1;
        if (members > graph::limits::members) {
            lowering.diagnostics.report(
                lang::Code::Limit, element.find(Property::Depth)->value,
                fmt::format("a tree may have at most {} particles, and this would have {:g}",
                            graph::limits::members, members),
                "lower Depth or Branching");
            members = 1;
        }
        springs.members = static_cast<std::uint32_t>(members);
    }
    lowering.draft.emitter.springs = springs;
}

void lower_springs(EmitterLowering& lowering, Newborn& newborn) {
    const auto number = [&newborn](Property property) { return newborn.property(property)[0]; };
    Draft& draft = lowering.draft;
    const graph::Springs& springs = *draft.emitter.springs;
    draft.emitter.body.spring = draft.next_column();
    draft.add_column(number(Property::SpringConstant));
    draft.add_column(number(Property::DampeningConstant));
    draft.add_column(number(Property::RestLength) * lowering.effect_to_storage().size());
    draft.add_column((1 - number(Property::IsAnchor)) / number(Property::Mass));

    // Against an anchor a particle has its whole mass; against its like, half.
    const bool all_hang_from_root =
        springs.branching > 0 && springs.members <= springs.branching + 1;
    const double mass = number(Property::Mass).usual().low / (all_hang_from_root ? 1 : 2) /
                        springs_on_a_particle(springs);
    const double step = graph::to_seconds(lowering.effect.step);
    if (mass < 1e-5) return;  // nothing is known of it
    warn_if_too_strong(lowering, Property::SpringConstant, number(Property::SpringConstant),
                       graph::stiffest * mass / (step * step), 2);
    warn_if_too_strong(lowering, Property::DampeningConstant, number(Property::DampeningConstant),
                       graph::most_damped * mass / step, 1);
}

}  // namespace mote::compiler
