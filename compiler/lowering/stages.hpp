// The stages of lowering an emitter, in the order in which they run. Each has a file of its own.
#pragma once

#include "compiler/lowering/living.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {

// Gives a MeatballEmitter or a BranchEmitter the shape of its groups. It comes before all else.
void lower_groups(EmitterLowering& lowering);

// Adds the columns of each particle's own spring, and warns if the step cannot hold it.
void lower_springs(EmitterLowering& lowering, Newborn& newborn);

// What the listed forces of an emitter and its system ask of a particle as a step begins.
struct Influence {
    std::optional<Vector> force;  // in the effect's frame
    std::optional<Scalar> speed_limit;
    std::optional<Scalar> kill;
};

Influence lower_forces(const EmitterLowering& lowering, Living& particle);

struct PlacedCollider {
    const Element* element;
    ElementPath path;
};

// Those that act on the emitter: its system's, and then its own.
std::vector<PlacedCollider> colliders_of(const EmitterLowering& lowering);

// A particle as it sets out on a step, in the frame that it is stored in.
struct StepStart {
    State state;              // as its columns will hold it
    Vector pull, rate, kick;  // see graph::MediumField
    Scalar is_stuck;
};

// Adds the colliders, and the step program's results that describe them and say who is near one.
// A liquid must know of them earlier: as it would set out `alone`, and from `wall_margin` further.
void lower_colliders(EmitterLowering& lowering, Living& particle, const StepStart& step_start,
                     const StepStart& alone, std::optional<Scalar> wall_margin);

struct Trajectory {
    State now;       // at the moment of drawing, or of an event
    State at_step;   // for the step program
    Scalar contact;  // a graph::Contact
    bool is_stepped;
    bool can_come_to_rest;
};

// Adds the columns and the step and latch programs that the emitter's motion needs.
//
// A step first kicks the velocity with the listed forces, and then glides exactly under gravity,
// wind and drag. If there is no kick and those three never change for a particle, its whole life
// is one glide, and nothing is stepped at all.
Trajectory lower_motion(EmitterLowering& lowering, Newborn& newborn);

// A rotation that grows without end is kept within this, where a float is still fine.
inline constexpr double degrees_of_a_hundred_turns = 36000;

// The degrees that Spin has added. It stops while the particle lies on a collider.
Scalar lower_spin(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory);

// Along its drawn velocity, in the frame that it is stored in. One that is stuck or at rest keeps
// the heading that it had.
Vector lower_heading(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory);

// A particle as it is drawn, for its strips and its children.
struct Appearance {
    Vector position, velocity;  // in the world's frame, like the size
    Vector size;                // width and height
    Scalar own_size;            // its height in the effect's units
    Quantity color;
    Scalar opacity;
};

// The emitter's own look, and those of its Draw elements.
Appearance lower_appearance(EmitterLowering& lowering, Newborn& newborn,
                            const Trajectory& trajectory);

// The emitter's trails and ribbon, and the lines that show its springs.
void lower_strips(EmitterLowering& lowering, Newborn& newborn, const State& now,
                  const Appearance& appearance);

// The emitter's events: when each happens, and what it hands to its child and to the game.
void lower_events(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory,
                  const Appearance& appearance);

// When particles are born: the emitter's times, rate, bursts, cap and population.
void lower_emission(EmitterLowering& lowering, const ShapePoint& shape);

// In place of all those, for a Cue.
void lower_cue(EmitterLowering& lowering);

}  // namespace mote::compiler
