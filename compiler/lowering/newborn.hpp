// A particle at its birth.
#pragma once

#include <map>

#include "compiler/lowering/shapes.hpp"

namespace mote::compiler {

// Its values may use each other in any order but a circle, so each is lowered when first needed.
// They read the clock as the birth's; `at_birth` makes one fit for the live programs.
class Newborn final : public Subject {
public:
    explicit Newborn(const Job& job)
        : job_(job), site_(job.particle_site(lang::Stage::Birth, *this)) {}

    Quantity builtin(lang::Builtin name) override;
    Quantity variable(std::size_t index) override;
    Subject& at_its_birth() override { return *this; }

    Quantity property(Property which);
    bool lives_forever() const;
    ShapePoint shape();

private:
    Quantity lower_once(const Element& element, Property which, const Site& site);
    Vector launch_direction();
    Vector velocity();

    const Job& job_;
    Site site_;
    std::map<const Term*, std::optional<Quantity>> known_;  // empty while it is being lowered
    std::optional<ShapePoint> shape_;
};

}  // namespace mote::compiler
