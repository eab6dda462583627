// A particle at its birth.
#pragma once

#include <map>

#include "compiler/lowering/shapes.hpp"

namespace mote::compiler {

// Its values may use each other in any order but a circle, so each is lowered when first needed.
// They read the clock as the birth's; `at_birth` makes one fit for the live programs.
class Newborn final : public ParticleValues {
public:
    explicit Newborn(const EmitterLowering& lowering)
        : lowering_(lowering),
          context_(lowering.particle_context(lang::Stage::Birth, *this)),
          group_site_(lowering.group_context(*this)) {}

    Quantity builtin(lang::Builtin name) override;
    Quantity variable(std::size_t index) override;
    ParticleValues& at_its_birth() override { return *this; }

    Quantity property(Property which);
    bool lives_forever() const;
    ShapePoint shape();
    const TermContext& context() const { return context_; }
    Vector shape_point();  // in the effect's frame, with PositionOffset
    // In a tree: whether it hangs from another, and where it is born as seen from there.
    Scalar is_descendant() const;
    Vector from_parent();

private:
    Quantity lower_once(const Element& element, Property which, const TermContext& context);
    Vector launch_direction();
    Vector launch_cone();
    Vector outward();
    Scalar member() const;
    Vector velocity();

    const EmitterLowering& lowering_;
    TermContext context_, group_site_;
    std::map<const Term*, std::optional<Quantity>> known_;  // empty while it is being lowered
    std::optional<ShapePoint> shape_;
};

}  // namespace mote::compiler
