#include "runtime/simulation/links/events.hpp"

#include "runtime/simulation/collision/collisions.hpp"
#include "runtime/simulation/emission/spawner.hpp"
#include "runtime/simulation/links/following.hpp"

namespace mote::simulation {
namespace {

using graph::Inherited;
using graph::Sink;

// Runs the routine on the particles of the due occurrences that `wanted` picks, each at its own
// moment, and calls `use(execution, the block's occurrences)` after each block. For `counter`, see
// graph::Event.
template <class Wanted, class Use>
void run_at_occurrences(const Interval& interval, std::span<const Occurrence> all,
                        const machine::Routine& routine, std::optional<std::uint32_t> counter,
                        Wanted wanted, Use use) {
    const Context& context = interval.context;
    const Layout& layout = interval.plan().layout;
    GatherBlock& gathered = context.workspace.gather_block;
    std::array<const Occurrence*, machine::block> picked;  // NOLINT(*-member-init): an output
    const auto run = [&] {
        if (gathered.size() == 0) return;
        const Execution execution(routine, context, Moment::at(interval.to, context.effect.step));
        execution.run(gathered.block());
        use(execution, std::span(picked).first(gathered.size()));
        gathered.begin(layout, routine);
    };
    gathered.begin(layout, routine);
    const bool is_large = interval.state.particles.size() > machine::lanes_in_cache;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (constexpr std::size_t ahead = 4; is_large && i + ahead < all.size())
            gathered.prefetch(interval.state.particles, all[i + ahead].lane);
        const Occurrence& due = all[i];
        if (!wanted(due)) continue;
        picked[gathered.size()] = &due;
        gathered.add(interval.state.particles, due.lane, due.time,
                     machine::lane_seconds(Moment::at(due.time, context.effect.step).step_elapsed),
                     due.normal);
        if (const auto then = find_waypoint(interval.state.schedule.pieces, due.lane, due.time)) {
            gathered.amend(layout.body.position, context.effect.axes, then->position);
            gathered.amend(layout.body.velocity, context.effect.axes, then->velocity);
            gathered.amend(layout.body.contact, 1, glm::vec3(then->contact));
        }
        if (const auto& follower = interval.plan().graph.follower;
            follower && due.kind != Occurrence::Kind::Look)
            gathered.amend(layout.first_of_programs + follower->place, context.effect.axes,
                           foreseen_place(interval, due.lane, due.time));
        if (counter)
            ++*interval.state.particles.column(layout.first_of_programs + *counter, due.lane);
        if (gathered.room() == 0) run();
    }
    run();
}

using Picked = std::span<const Occurrence* const>;

void mark_trail_ends(const Interval& interval, std::span<const Occurrence> all) {
    const TrailLayout& trail = *interval.plan().layout.trail;
    Particles& particles = interval.state.particles;
    for (const Occurrence& due : all) {
        if (due.kind != Occurrence::Kind::Death || particles.is_alive(due.lane)) continue;
        particles.set_time(trail.death, due.lane, due.time);
        particles.set_lingering(due.lane, true);
    }
    if (!trail.places) return;
    const auto is_end = [](const Occurrence& due) { return due.kind <= Occurrence::Kind::Death; };
    run_at_occurrences(interval, all, interval.plan().trail_ends, std::nullopt, is_end,
                       [&](const Execution& look, Picked picked) {
                           const VectorLanes places = look.vector(Sink::Position);
                           for (std::size_t i = 0; i < picked.size(); ++i) {
                               const bool is_death = picked[i]->kind == Occurrence::Kind::Death;
                               particles.set_vector(
                                   is_death ? trail.places->death : trail.places->birth,
                                   interval.context.effect.axes, picked[i]->lane, places[i]);
                           }
                       });
}

// The quality acts on a family once, and as early as it can.
enum class Thinning : std::uint8_t {
    ToDo,     // it could not have removed this parent, so it thins the children
    Done,     // among this parent's kind, or before
    Overdue,  // it has fallen since the parent's birth, which it would now leave out
};

Thinning thinning_of(const EmitterPlan& parent, Word id, float quality) {
    const std::uint32_t slots = parent.graph.population;
    const Word number = slots > 0 ? id / parent.members % slots : id / parent.members;
    if (!parent.expendable || number < std::max(parent.graph.spared, 1U)) return Thinning::ToDo;
    return parent.graph.is_child || survives(number, quality) ? Thinning::Done : Thinning::Overdue;
}

void add_children(const Interval& interval, std::uint32_t number, const Execution& report,
                  Picked picked) {
    const std::uint32_t width = interval.plan().widths[number];
    Array<float>& inherited = interval.results.inherited;
    const std::size_t first = inherited.size();
    inherited.resize(first + picked.size() * width);
    for (const machine::OutputPort& port : report.routine().outputs) {
        if (port.sink != Sink::Parent || port.index >= width) continue;
        const machine::Lanes values = report.read(port.from);
        for (std::size_t i = 0; i < picked.size(); ++i)
            inherited[first + i * width + port.index] = values.as_finite(i);
    }
    const machine::Lanes counts = report.read(Sink::Count);
    const machine::Lanes keys = report.read(Sink::Key);
    const machine::Lanes delays = report.read(Sink::Delay);
    const EmitterPlan& plan = interval.plan();
    const graph::Event& event = plan.graph.events[number];
    for (std::size_t i = 0; i < picked.size(); ++i) {
        const std::uint32_t count =
            graph::whole_count(counts.as_float(i), graph::limits::particles);
        const Word id = interval.state.particles.id(picked[i]->lane);
        const Thinning thinning = thinning_of(plan, id, interval.budget.quality);
        if (count == 0 || thinning == Thinning::Overdue) continue;
        // Single children follow their parent only if it can have one after another.
        const Word source = event.recurs() ? (id + 1) * 0x85EBCA6B + plan.number * 0xC2B2AE35 : 0;
        const Flicks delay =
            event.longest_delay == 0
                ? 0
                : std::clamp<Flicks>(graph::to_flicks(graph::intended(delays.as_finite(i))), 0,
                                     event.longest_delay);
        interval.results.children.push_back(
            {picked[i]->time + delay, event.child ? *event.child : *event.nest, plan.number, id,
             number, count, keys.bits(i), first + i * width, source, thinning == Thinning::Done,
             delay, event.nest.has_value()});
    }
}

void add_messages(const Interval& interval, std::uint32_t number, const Execution& report,
                  Picked picked) {
    const machine::Lanes counts = report.read(Sink::Count);
    const VectorLanes places = report.vector(Sink::Parent, Inherited::position);
    const VectorLanes velocities = report.vector(Sink::Parent, Inherited::velocity);
    const machine::Lanes values = report.read(Sink::Value);
    const VectorLanes normals = report.vector(Sink::Parent, Inherited::normal);
    for (std::size_t i = 0; i < picked.size() && interval.cascade_room > 0; ++i) {
        if (!(counts.as_float(i) > 0)) continue;
        --interval.cascade_room;
        if (interval.results.outbox == nullptr) continue;
        interval.results.outbox->push_back(
            {picked[i]->time, interval.plan().number, number,
             interval.state.particles.id(picked[i]->lane), places[i], velocities[i], normals[i],
             *interval.plan().graph.events[number].name, values.as_finite(i)});
    }
}

// Of those that are of that kind.
void add_tracks(const Interval& interval, std::span<const Occurrence> all, Occurrence::Kind kind) {
    const EmitterPlan& plan = interval.plan();
    const auto use = [&](const Execution& report, Picked picked) {
        const VectorLanes places = report.vector(Sink::Parent, Inherited::position);
        const VectorLanes velocities = report.vector(Sink::Parent, Inherited::velocity);
        for (std::size_t i = 0; i < picked.size(); ++i) {
            interval.results.tracks.push_back(
                {Track::name_of(plan.number, interval.state.particles.id(picked[i]->lane)),
                 kind == Occurrence::Kind::Death, picked[i]->time, places[i], velocities[i]});
        }
    };
    run_at_occurrences(
        interval, all, plan.reports[*plan.leads], std::nullopt,
        [kind](const Occurrence& due) { return due.kind == kind; }, use);
    std::ranges::sort(interval.results.tracks, {}, &Track::leader);
}

bool belongs_to(const Occurrence& due, const graph::Event& event, std::uint32_t number) {
    if (due.kind != static_cast<Occurrence::Kind>(event.occasion)) return false;
    if (due.kind == Occurrence::Kind::Life) return due.which == number;
    return due.kind != Occurrence::Kind::Collision ||
           event.collider.value_or(due.which) == due.which;
}

}  // namespace

void carry_out_occurrences(const Interval& interval) {
    Array<Occurrence> due(interval.context.scratch());
    due.reserve(interval.state.schedule.occurrences.size());
    std::erase_if(interval.state.schedule.occurrences, [&](const Occurrence& occurrence) {
        if (occurrence.time <= interval.to) due.push_back(occurrence);
        return occurrence.time <= interval.to;
    });
    if (due.empty()) return;

    const EmitterPlan& plan = interval.plan();
    if (plan.layout.trail) mark_trail_ends(interval, due);
    for (std::uint32_t number = 0; number < plan.graph.events.size(); ++number) {
        const graph::Event& event = plan.graph.events[number];
        const auto wanted = [&](const Occurrence& occurrence) {
            return belongs_to(occurrence, event, number);
        };
        const auto use = [&](const Execution& report, Picked picked) {
            if (event.child || event.nest) add_children(interval, number, report, picked);
            if (event.name) add_messages(interval, number, report, picked);
        };
        run_at_occurrences(interval, due, plan.reports[number], event.counter, wanted, use);
    }
    if (plan.leads) add_tracks(interval, due, Occurrence::Kind::Death);
}

void track_the_living(const Interval& interval) {
    Array<Occurrence> living(interval.context.scratch());
    living.reserve(interval.state.particles.living());
    interval.state.particles.for_each_living([&](std::size_t lane) {
        living.push_back({interval.to, static_cast<std::uint32_t>(lane), Occurrence::Kind::Look});
    });
    add_tracks(interval, living, Occurrence::Kind::Look);
}

}  // namespace mote::simulation
