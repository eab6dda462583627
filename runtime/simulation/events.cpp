#include "runtime/simulation/events.hpp"

#include "runtime/simulation/inputs.hpp"
#include "runtime/simulation/nursery.hpp"
#include "runtime/simulation/planning.hpp"

namespace mote::simulation {
namespace {

using graph::Inherited;
using graph::Sink;

// Runs the routine on the particles of the due occurrences that `wanted` picks, each at its own
// moment, and calls `use(the block's occurrences)` after each block. For `counter`, see
// graph::Event.
template <class Wanted, class Use>
void run_at_occurrences(const Stretch& stretch, const machine::Routine& routine,
                        std::optional<std::uint32_t> counter, Wanted wanted, Use use) {
    const Context& context = stretch.context;
    const Layout& layout = stretch.plan().layout;
    Tray& tray = context.workspace.tray;
    std::array<const Occurrence*, machine::block>
        picked;  // NOLINT(*-member-init): filled as the tray is
    const auto run = [&] {
        if (tray.size() == 0) return;
        begin(routine, context, Moment::at(stretch.to, context.effect.step));
        run_block(context, tray.block());
        use(std::span(picked).first(tray.size()));
        tray.begin(layout, routine);
    };
    tray.begin(layout, routine);
    const std::span<const Occurrence> all = context.workspace.due;
    const bool is_large = stretch.flock.particles.size() > machine::lanes_in_cache;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (constexpr std::size_t ahead = 4; is_large && i + ahead < all.size())
            tray.prefetch(stretch.flock.particles, all[i + ahead].lane);
        const Occurrence& due = all[i];
        if (!wanted(due)) continue;
        picked[tray.size()] = &due;
        tray.add(stretch.flock.particles, due.lane, due.time,
                 machine::lane_seconds(Moment::at(due.time, context.effect.step).step_elapsed),
                 due.normal);
        if (const auto then = find_waypoint(stretch.flock.itinerary.legs, due.lane, due.time)) {
            tray.amend(layout.body.position, context.effect.axes, then->position);
            tray.amend(layout.body.velocity, context.effect.axes, then->velocity);
            tray.amend(layout.body.contact, 1, glm::vec3(then->contact));
        }
        if (counter)
            ++*stretch.flock.particles.column(layout.first_of_programs + *counter, due.lane);
        if (tray.room() == 0) run();
    }
    run();
}

using Picked = std::span<const Occurrence* const>;

void mark_trail_ends(const Stretch& stretch, const machine::Routine& routine) {
    const TrailLayout& trail = *stretch.plan().layout.trail;
    Particles& particles = stretch.flock.particles;
    const auto is_end = [](const Occurrence& due) { return due.kind <= Occurrence::Kind::Death; };
    run_at_occurrences(stretch, routine, std::nullopt, is_end, [&](Picked picked) {
        const VectorLanes places(stretch.context.machine(), Sink::Position);
        for (std::size_t i = 0; i < picked.size(); ++i) {
            const Occurrence& due = *picked[i];
            const bool is_death = due.kind == Occurrence::Kind::Death;
            particles.set_vector(is_death ? trail.deathplace : trail.birthplace,
                                 stretch.context.effect.axes, due.lane, places[i]);
            if (!is_death || particles.is_alive(due.lane)) continue;
            particles.set_time(trail.death, due.lane, due.time);
            particles.set_lingering(due.lane, true);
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

void add_litters(const Stretch& stretch, std::uint32_t number, std::uint32_t width, Picked picked) {
    const machine::Machine& machine = stretch.context.machine();
    Workspace& workspace = stretch.context.workspace;
    const std::size_t first = workspace.inheritance.size();
    workspace.inheritance.resize(first + picked.size() * width);
    for (const machine::OutputPort& port : machine.routine().outputs) {
        if (port.sink != Sink::Parent || port.index >= width) continue;
        const machine::Lanes values = machine.read(port.from);
        for (std::size_t i = 0; i < picked.size(); ++i)
            workspace.inheritance[first + i * width + port.index] = values.as_finite(i);
    }
    const machine::Lanes counts = machine.read(Sink::Count);
    const machine::Lanes keys = machine.read(Sink::Key);
    const EmitterPlan& plan = stretch.plan();
    const graph::Event& event = plan.graph.events[number];
    for (std::size_t i = 0; i < picked.size(); ++i) {
        const std::uint32_t count =
            graph::whole_count(counts.as_float(i), graph::limits::particles);
        const Word id = stretch.flock.particles.id(picked[i]->lane);
        const Thinning thinning = thinning_of(plan, id, stretch.budget.quality);
        if (count == 0 || thinning == Thinning::Overdue) continue;
        // Single children follow their parent only if it can have one after another.
        const Word source = event.recurs() ? (id + 1) * 0x85EBCA6B + plan.number * 0xC2B2AE35 : 0;
        workspace.litters.push_back({picked[i]->time, *event.child, plan.number, id, number, count,
                                     keys.bits(i), first + i * width, source,
                                     thinning == Thinning::Done});
    }
}

void add_messages(const Stretch& stretch, std::uint32_t number, Picked picked) {
    const machine::Machine& machine = stretch.context.machine();
    const machine::Lanes counts = machine.read(Sink::Count);
    const VectorLanes places(machine, Sink::Parent, Inherited::position);
    const VectorLanes velocities(machine, Sink::Parent, Inherited::velocity);
    const VectorLanes normals(machine, Sink::Parent, Inherited::normal);
    for (std::size_t i = 0; i < picked.size() && stretch.purse > 0; ++i) {
        if (!(counts.as_float(i) > 0)) continue;
        --stretch.purse;
        if (stretch.outbox == nullptr) continue;
        stretch.outbox->push_back({picked[i]->time, stretch.plan().number, number,
                                   stretch.flock.particles.id(picked[i]->lane), places[i],
                                   velocities[i], normals[i]});
    }
}

bool belongs_to(const Occurrence& due, const graph::Event& event, std::uint32_t number) {
    if (due.kind != static_cast<Occurrence::Kind>(event.occasion)) return false;
    if (due.kind == Occurrence::Kind::Life) return due.which == number;
    return due.kind != Occurrence::Kind::Collision ||
           event.collider.value_or(due.which) == due.which;
}

}  // namespace

void carry_out_agenda(const Stretch& stretch) {
    Array<Occurrence>& due = stretch.context.workspace.due;
    due.clear();
    std::erase_if(stretch.flock.itinerary.agenda, [&](const Occurrence& occurrence) {
        if (occurrence.time <= stretch.to) due.push_back(occurrence);
        return occurrence.time <= stretch.to;
    });
    if (due.empty()) return;

    const EmitterPlan& plan = stretch.plan();
    if (plan.deathbed) mark_trail_ends(stretch, *plan.deathbed);
    for (std::uint32_t number = 0; number < plan.graph.events.size(); ++number) {
        const graph::Event& event = plan.graph.events[number];
        const auto wanted = [&](const Occurrence& occurrence) {
            return belongs_to(occurrence, event, number);
        };
        run_at_occurrences(stretch, plan.reports[number], event.counter, wanted,
                           [&](Picked picked) {
                               if (event.child)
                                   add_litters(stretch, number, plan.widths[number], picked);
                               if (event.name) add_messages(stretch, number, picked);
                           });
    }
}

}  // namespace mote::simulation
