// What an emitter's programs can see, and what its simulation works on.
#pragma once

#include <atomic>
#include <memory>

#include "runtime/simulation/programs/host_shapes.hpp"
#include "runtime/simulation/storage/workspace.hpp"

namespace mote::simulation {

// What the game has told an instance.
//
// Shifting the world's origin only changes `offset`. Everything else stays in the frame that the
// world had at the spawn, so a shift changes no bit of the simulation.
struct Controls {
    Word seed;
    glm::vec3 scale;
    glm::dvec3 offset;         // from the instance's places to the world's
    Array<double> parameters;  // by slot
    Placement placement;
    GameTerms terms;
    std::uint64_t user_data = 0;
    Word strand = 0;                      // counts teleports and restarts
    std::array<Flicks, 2> jumps{-1, -1};  // the times of the last teleport, and the one before
    Array<double> causes{parameters.get_allocator()};  // see graph::Cause
    std::shared_ptr<HostShapes> shapes{};              // which nested effects share

    Controls copy(Allocator memory) const {
        return {seed,      scale,  offset, {parameters, memory}, placement, terms,
                user_data, strand, jumps,  {causes, memory},     shapes};
    }
    // An instance also holds the idle emitters of its nests, whose causes it does not have.
    double cause(std::uint32_t index) const { return index < causes.size() ? causes[index] : 0; }
    glm::dvec3 drawn_offset() const { return terms.to_drawn(offset); }
    glm::vec3 place_in_game(glm::dvec3 own) const { return terms.to_game(own + offset); }
};

// A snapshot may hold any number there.
inline Word whole_cause(double cause) {
    return cause >= 0 && cause <= 0xFFFFFFFF ? static_cast<Word>(cause) : 0;
}

struct Context {
    const graph::Effect& effect;
    const EmitterPlan& plan;
    const Controls& controls;
    std::span<const float> held;
    Workspace& workspace;

    Allocator scratch() const { return &workspace.scratch; }
    const machine::Kernels& kernels() const { return workspace.machine.kernels(); }
    // Added to a newborn's. Particles that go along with a teleport stay joined to later ones.
    Word strand() const { return plan.graph.carried ? 0 : controls.strand; }
    std::span<const HostShapes::Point> host_points() const {
        return HostShapes::points_of(controls.shapes.get(), plan.name_hash);
    }
    Context in(Workspace& other) const { return {effect, plan, controls, held, other}; }
};

// When a program runs.
struct Moment {
    Flicks time = 0;
    Flicks step = 0;          // the number of the step that it belongs to
    Flicks step_elapsed = 0;  // since the settled particles' columns were written
    std::uint32_t round = 0;  // of a burst

    // A moment on a boundary ends the earlier step: the next is entered only when time passes.
    static Moment at(Flicks time, Flicks step_length) {
        const Flicks step = (time + step_length - 1) / step_length - 1;
        return {time, step < 0 ? 0 : step, time - step * step_length};
    }
    // As that step is entered.
    static Moment starting(Flicks step, Flicks step_length) {
        return {step * step_length, step, step_length};
    }
};

// What the world allows an instance in one call.
struct ParticleBudget {
    // An instance has room for so many child births and events, and regains it in a second.
    static constexpr std::size_t cascade = 2'000'000;

    // Live particles beyond the world's limit, for those that are not expendable.
    static constexpr std::int64_t reserve = 100'000;

    std::int64_t room = 0;  // for more live particles; negative if the reserve is in use
    Flicks max_catch_up = 0;
    float quality = 1;

    // Every instance is offered all the room there is, so that threads need not agree. The
    // overdraft bounds what they can take together before the world evens it out.
    std::int64_t reported = 0;  // the room when it last knew
    std::atomic<std::int64_t>* overdraft = nullptr;

    std::size_t room_for(const EmitterPlan& plan) const {
        return static_cast<std::size_t>(
            std::max<std::int64_t>(room + (plan.expendable ? 0 : reserve), 0));
    }
    void take(std::size_t particles) { room -= static_cast<std::int64_t>(particles); }
    void give_back(std::size_t particles) { room += static_cast<std::int64_t>(particles); }
    void report() {
        const std::int64_t taken = reported - room;
        if (overdraft == nullptr || std::abs(taken) < 256) return;
        if (overdraft->fetch_sub(taken, std::memory_order_relaxed) < taken) room = -reserve;
        reported = room;
    }
};

// All that an emitter has, but for the timing of its births.
struct EmitterState {
    EmitterState(const EmitterPlan& plan, Allocator memory)
        : particles(plan, memory), held(plan.graph.held, memory), schedule(memory) {}

    Particles particles;
    Array<float> held;
    StepSchedule schedule;
    std::uint64_t leaders = 0;  // with springs and a cap: groups whose first member is alive
    std::uint64_t dropped = 0;  // births
    std::size_t on_gpu = 0;     // living particles beside those

    std::size_t living() const { return particles.living() + on_gpu; }
};

class PathFinder;
class SharedBirths;

// Time that one emitter passes in one go: after `from` and up to `to`. If it has steps, within one.
struct Interval {
    const Context& context;
    EmitterState& state;
    ParticleBudget& budget;
    std::size_t& cascade_room;
    EventResults& results;
    Flicks from, to;
    SharedBirths* shared_births = nullptr;  // where its last few births may wait for others
    PathFinder* shared_paths = nullptr;     // and its questions for the host

    const EmitterPlan& plan() const { return context.plan; }
    Interval part(Flicks begin, Flicks end) const {
        assert(from <= begin && begin <= end && end <= to);
        return {context, state, budget, cascade_room,
                results, begin, end,    end == to ? shared_births : nullptr};
    }
    // Puts it on the schedule, if anything cares.
    void note_occasion(graph::Occasion occasion, std::size_t lane, Flicks time) const {
        if (!plan().watches(occasion)) return;
        state.schedule.occurrences.push_back(
            {time, static_cast<std::uint32_t>(lane), static_cast<Occurrence::Kind>(occasion)});
    }
};

}  // namespace mote::simulation
