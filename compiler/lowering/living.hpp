// A particle during its life.
#pragma once

#include "compiler/lowering/newborn.hpp"

namespace mote::compiler {

// In the frame that particles are stored in. With Attach, the position is measured from the shape,
// and with Follow from the parent.
struct State {
    Vector position, velocity;
};

// At the moment of the program that uses its values, in the given state.
class Living final : public ParticleValues {
public:
    Living(const EmitterLowering& lowering, Newborn& newborn, State state);

    Quantity builtin(lang::Builtin name) override;
    Quantity variable(std::size_t index) override { return at_birth(newborn_.variable(index)); }
    ParticleValues& at_its_birth() override { return newborn_; }

    const TermContext& context() const { return context_; }
    const State& state() const { return state_; }  // with the shape's point, if attached
    // Its point of the shape as that is now, in the frame that it is stored in.
    Vector attachment_point() const;
    // Both in the frame that it is stored in: its Offset, and its velocity with the motion of that
    // and of a shape that it is attached to.
    Vector offset() const;
    Vector drawn_velocity() const;
    Scalar from_birth(Property property) { return at_birth(newborn_.property(property)[0]); }

private:
    Scalar neighbors() const;
    Scalar age();
    Scalar life();

    const EmitterLowering& lowering_;
    Newborn& newborn_;
    TermContext context_;
    State state_;
};

// Sets the emitter's bounds on a life, and the spawn program's Lifetime.
void lower_lifetime(EmitterLowering& lowering, Newborn& newborn);

}  // namespace mote::compiler
