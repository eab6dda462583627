// The parts of an emitter that tie particles to each other and to the world. Programs compute their
// values, and the runtime has code of its own for each.
#pragma once

#include <optional>

#include "runtime/graph/flicks.hpp"
#include "runtime/graph/program.hpp"

namespace mote::graph {

// Where a child finds its parent's values. Vectors are in the world's frame, and take three places
// in 2D too.
struct Inherited {
    static constexpr std::uint32_t position = 0, velocity = 3, normal = 6;
    static constexpr std::uint32_t color = 9, size = 13;
    static constexpr std::uint32_t variables = 14;  // four places each
    static constexpr std::uint32_t count = variables + 4 * 1024;
};

enum class Occasion : std::uint8_t { Birth, Death, Collision, Life };

struct Event {
    Occasion occasion = Occasion::Birth;
    std::optional<std::uint32_t> collider{};  // the only one whose hits count
    std::optional<std::uint32_t> child{};     // an emitter
    std::optional<std::uint32_t> name{};      // in Effect::events, if the game is told
    float usual = 0;                          // children each time; for Life, each second
    Program report{};                         // for the particle at the moment of the event
    // A column of Bits, to which the runtime adds 1 after each report.
    std::optional<std::uint32_t> counter{};
    std::optional<std::uint32_t> nest{};  // in place of a child: the effect that it begins
    Flicks longest_delay = 0;             // of its children
    bool may_thin = false;                // the game can do without some

    // Whether it can happen to a particle more than once.
    bool recurs() const { return occasion == Occasion::Collision || occasion == Occasion::Life; }
};

inline constexpr Flicks longest_delay = 3600 * flicks_per_second;

// The first of the columns of a child that rides on its parent. But for `leader` they are vectors
// in the world's frame.
struct Follower {
    std::uint32_t leader = 0;              // Bits that name the parent, written by the runtime
    std::uint32_t place = 0;               // the parent's, now
    std::uint32_t base = 0, velocity = 0;  // the parent's as the step began
};

// An included effect that plays on a clock of its own, perhaps many times at once.
struct Nest {
    enum class Start : std::uint8_t { Owner, Trigger, Event };

    std::uint32_t owner = 0;  // the nest that it stands in
    std::uint32_t key = 0;    // by which an edited effect knows it again
    Start start = Start::Owner;
    std::uint32_t trigger = 0;  // in Effect::triggers
    Flicks delay = 0;           // on its owner's clock
    Flicks duration = forever;  // on its own
    double time_scale = 1;
    std::uint32_t inherited = 0;  // how many of a parent's values it keeps
    bool follows = false;         // it rides on that parent
};

// What began one play of a nest.
struct Cause {
    static constexpr std::uint32_t seed = 0;
    static constexpr std::uint32_t start = 1;  // seconds on its owner's clock
    // After an event it stands at place + velocity (time - since), by its own clock.
    static constexpr std::uint32_t place = 2, velocity = 5, since = 8;
    static constexpr std::uint32_t inherited = 9;
};

// A point of a shape that the game gives, in the effect's frame.
struct HostField {
    static constexpr std::uint32_t position = 0, normal = 3, color = 6, count = 10;
};

// In its own coordinates a plane is x = 0, with the solid below; a ball has radius 1; a box reaches
// from -1 to 1; and the host's world is the world.
enum class Shape : std::uint8_t { Plane, Ball, Box, Host };
enum class Response : std::uint8_t { Bounce, Stick, Kill };

struct Collider {
    Shape shape = Shape::Plane;
    Response response = Response::Bounce;
    bool inside = false;              // particles are kept in, not out
    std::uint32_t mask = 0xFFFFFFFF;  // for the host
};

// A collider as a step begins, in the frame that particles are stored in. What a program leaves out
// is 0.
struct SurfaceField {
    static constexpr std::uint32_t centre = 0;
    static constexpr std::uint32_t rows = 3;  // three, which give a point's own coordinates
    static constexpr std::uint32_t velocity = 12;
    static constexpr std::uint32_t jump = 15;  // by which the game has moved it since the last step
    static constexpr std::uint32_t restitution = 18, friction = 19;
    static constexpr std::uint32_t min_impact = 20;  // negative for the default
    static constexpr std::uint32_t count = 21;
};

// dv/dt = pull - rate v, after the forces have added `kick` to the velocity.
struct MediumField {
    static constexpr std::uint32_t pull = 0, rate = 3, kick = 6, count = 9;
};

// What the contact column holds. From Guided on, the runtime moves the particle, and the position
// and velocity columns are those of the present moment.
struct Contact {
    static constexpr float free = 0, guided = 1, resting = 2;
    static constexpr float stuck = 3;  // plus the collider's number
};

// Particles are born in groups, and each has at most one spring to another of its group. Emission
// counts groups. Member m of group g has the id g * members + m.
struct Springs {
    std::uint32_t members = 1;
    // 0 for a ring. In a tree, member m hangs from (m - 1) / branching, and the spawn program gives
    // its position as seen from there.
    std::uint32_t branching = 0;
    Flicks grow_time = 0;  // of a tree's generation; 0 if it is born whole
    bool per_axis = false;
};

struct SpringField {
    static constexpr std::uint32_t stiffness = 0, damping = 1, rest_length = 2;
    static constexpr std::uint32_t mobility = 3;  // 1 / mass; 0 for an anchor
    static constexpr std::uint32_t count = 4;
};

// The first of the columns that the runtime's own code reads and writes.
struct Body {
    std::uint32_t position = 0,
                  velocity = 0;  // with colliders, springs or crowds: one for each axis
    std::uint32_t contact = 0;   // with colliders
    std::uint32_t drift = 0;     // with springs, like the rest: the last step's mean velocity
    std::uint32_t force = 0;     // of all of a particle's springs
    std::uint32_t spring = 0;    // its own spring's fields
    // What rounding has left out of the position, so that small moves add up far from the origin.
    std::optional<std::uint32_t> residue{};
};

// The most of a spring's constant, times step^2, and of its damping, times the step, that is used,
// for each unit of reduced mass and with one spring to a particle. Within both no group can
// explode.
inline constexpr float stiffest = 1.5F, most_damped = 0.5F;

constexpr std::uint32_t springs_on_a_particle(const Springs& springs) {
    return springs.branching == 0 ? 2
                                  : springs.branching + (springs.members > springs.branching + 1);
}

}  // namespace mote::graph
