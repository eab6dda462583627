// The effect graph: what the compiler writes, a .mfx file holds, and the runtime plays.
#pragma once

#include <algorithm>
#include <functional>
#include <mote/effect.hpp>
#include <mote/material.hpp>

#include "runtime/graph/crowds.hpp"
#include "runtime/graph/flicks.hpp"
#include "runtime/graph/links.hpp"
#include "runtime/graph/looks.hpp"
#include "runtime/graph/program.hpp"

namespace mote::graph {

namespace limits {
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;
inline constexpr std::size_t emitters = 4096;
inline constexpr std::size_t bursts = 1024;  // of an emitter, like the next six
inline constexpr std::size_t columns = 1024;
inline constexpr std::size_t held = 1024;
inline constexpr std::size_t drawings = 9;
inline constexpr std::size_t looks = 16;  // of a drawing
inline constexpr std::size_t colliders = 256;
inline constexpr std::size_t events = 64;
inline constexpr std::size_t strips = 8;
inline constexpr std::size_t crowds = 8;
inline constexpr std::uint32_t traits = 64, sums = 16, bonds = 16;  // of a particle in a crowd
inline constexpr std::uint32_t members = 65536;                     // of a spring group
inline constexpr std::size_t faces = 65536;                         // of a mesh
inline constexpr std::size_t nests = 4096, nest_depth = 8;
inline constexpr double time_scale = 100;  // of nests within each other, either way
inline constexpr std::size_t palette = 256;
inline constexpr Flicks longest_trail = 60 * flicks_per_second;
inline constexpr std::size_t nodes = 32768;  // of a program
inline constexpr std::size_t pixel_nodes = 512;
inline constexpr std::size_t pixel_numbers = 640;  // uses of constants
inline constexpr std::size_t table_entries = std::size_t{1} << 23;
inline constexpr std::uint32_t texture_side = 8192;
inline constexpr std::uint32_t particles = 16'000'000;  // of a burst, population or cap
inline constexpr double rate = 10'000'000;
inline constexpr Flicks shortest_period = flicks_per_second / 1000;  // of a step, loop or burst
inline constexpr Flicks longest_step = flicks_per_second;
inline constexpr Flicks prewarm_steps = 36'000;  // that are simulated, like the next
inline constexpr Flicks seek_steps = 10'000'000;
}  // namespace limits

inline constexpr std::uint32_t repeat_forever = 0xFFFFFFFF;
inline constexpr std::uint32_t slots_per_parameter = 4;  // x y z, or r g b a in 0..1

struct Burst {
    Program program;
    std::uint32_t rounds = 1;
    std::optional<std::uint32_t> trigger;  // in Effect::triggers
};

struct Emitter {
    std::string name;

    Flicks delay = 0;
    Flicks duration = forever;
    bool loop = false;
    std::vector<Burst> bursts;
    std::uint32_t population = 0;  // slots that are reborn as they die
    std::uint32_t cap = 0;         // on the living; 0 for none
    bool throttle = false;         // at the cap the rate waits
    std::uint32_t capacity = 0;    // how many to make room for at first
    Flicks shortest_life = 0;      // a Lifetime is clamped to these. When they are equal, the
    Flicks longest_life = 0;       // spawn program need not give one, and none is stored

    std::vector<Type> columns;  // what each particle stores, beside its id and times
    std::uint32_t held = 0;     // floats that each instance stores

    Program emission;  // for the instance, whenever its inputs may have changed
    Program latch;     // for the instance, after the particles have entered a step
    Program spawn;     // for each particle at its birth
    // For each particle at its birth and as it enters a step: finishes the last step's motion and
    // applies the new step's forces. Empty where a particle's whole path follows from its birth.
    Program step;
    // The first look of the first is the particle itself, so there is always one.
    std::vector<Drawing> drawings = std::vector<Drawing>(1);

    std::uint32_t spared = 0;  // births of a burst or population that a lowered quality leaves
    bool is_child = false;     // born of other emitters' events
    std::vector<Event> events;
    std::vector<Collider> colliders;
    std::optional<Springs> springs;
    Body body;
    // With springs or crowds, for each particle as a step begins: finishes the last step's motion,
    // so that those can be measured before `step` runs.
    Program land;
    std::vector<Strip> strips;
    Flicks trail_time = 0;  // the longest Span of its trails
    bool carried = false;   // its particles go along when the instance is teleported

    std::uint32_t nest = 0;
    std::optional<Follower> follower;
    // With this, a name in Effect::events, its bursts send that instead of giving births.
    std::optional<std::uint32_t> cue;
    // Where a whole path follows from the birth and from the instance's scale: what keeps a
    // particle in its place when that changes.
    Program rescale;
    std::vector<Crowd> crowds;
    bool on_gpu = false;       // as its author asks, whether or not it can be
    bool keeps_order = false;  // its author has chosen a Sort other than Oldest

    const Crowd* liquid() const {
        const auto found = std::ranges::find(crowds, Crowd::Kind::Liquid, &Crowd::kind);
        return found != crowds.end() ? &*found : nullptr;
    }
};

// What a program is for, in the order in which they run.
enum class Role : std::uint8_t {
    Emission,
    Burst,
    Spawn,
    Land,
    Meet,
    Pair,
    Step,
    Latch,
    Look,
    Report,
    Strip,
    Pixel,
    Rescale
};

// Calls `visit(program, its role, its place among those of that role)`. Tables are numbered in this
// order.
template <class MaybeConstEmitter, class Visit>
void for_each_program(MaybeConstEmitter& emitter, Visit visit) {
    const auto visit_each = [&visit](auto& items, auto program_of, Role role) {
        for (std::size_t i = 0; i < items.size(); ++i)
            visit(std::invoke(program_of, items[i]), role, i);
    };
    visit(emitter.emission, Role::Emission, 0U);
    visit(emitter.latch, Role::Latch, 0U);
    visit(emitter.spawn, Role::Spawn, 0U);
    visit(emitter.step, Role::Step, 0U);
    visit(emitter.land, Role::Land, 0U);
    visit_each(emitter.events, &Event::report, Role::Report);
    visit_each(emitter.strips, &Strip::look, Role::Strip);
    visit_each(emitter.bursts, &Burst::program, Role::Burst);
    std::size_t looks = 0;
    for (auto& drawing : emitter.drawings) {
        for (auto& look : drawing.looks) visit(look, Role::Look, looks++);
    }
    std::size_t stages = 0;
    for (auto& drawing : emitter.drawings) visit(drawing.pixels.program, Role::Pixel, stages++);
    for (auto& strip : emitter.strips) visit(strip.pixels.program, Role::Pixel, stages++);
    visit(emitter.rescale, Role::Rescale, 0U);
    visit_each(emitter.crowds, &Crowd::meet, Role::Meet);
    visit_each(emitter.crowds, &Crowd::pair, Role::Pair);
}

struct Effect {
    std::string name;
    std::string key;  // see mote::Effect::key
    Flicks step = flicks_per_second / 60;
    Flicks prewarm = 0;
    std::uint32_t axes = 2;
    Preview preview;
    std::vector<ParameterInfo> parameters;
    std::vector<std::string> triggers, events;
    std::vector<Table> tables;
    std::vector<Texture> textures;
    std::vector<Mesh> meshes;
    std::vector<Emitter> emitters;
    std::vector<Nest> nests = std::vector<Nest>(1);  // the first is the effect itself
    // It has three axes, but is drawn in 2D: its looks give the places (x, z - y, z).
    bool is_top_down = false;
    std::optional<PixelGrid> grid;

    bool is_drawn_in_3d() const { return axes == 3 && !is_top_down; }
    // How many causes a play of that nest has, with those of the nests around it.
    std::uint32_t causes_of(std::uint32_t nest) const {
        return nest == 0 ? 0
                         : causes_of(nests[nest].owner) + Cause::inherited + nests[nest].inherited;
    }
    // How much faster than the effect's its clock runs.
    double speed_of(std::uint32_t nest) const {
        return nest == 0 ? 1 : speed_of(nests[nest].owner) * nests[nest].time_scale;
    }
};

// Whether it must pass each step together with others.
inline bool is_in_family(const Emitter& emitter) {
    return emitter.is_child || !emitter.events.empty() || emitter.cue || !emitter.crowds.empty();
}

// The emitters that have events or crowds, or are children or cues, each after its parents. Nothing
// if they form a cycle.
std::optional<std::vector<std::uint32_t>> order_families(std::span<const Emitter> emitters);

// Whether its distant past leaves no trace but the count of its births.
bool is_skippable(const Emitter& emitter);
bool asks_host(const Emitter& emitter);
// Whether playing it for that long takes at most so many steps, with what can be skipped left out.
bool is_quick_to_play(const Effect& effect, Flicks time, Flicks most_steps);

// A parameter's value as programs read it.
using ParameterSlots = std::array<double, slots_per_parameter>;
ParameterSlots to_slots(const Value& value);
ParameterSlots to_slots(const ParameterInfo& parameter, const Value& value);  // within its range
Value from_slots(ValueType type, const ParameterSlots& slots);

}  // namespace mote::graph
