#include "runtime/simulation/stepping.hpp"

#include "runtime/simulation/inputs.hpp"
#include "runtime/simulation/planning.hpp"
#include "runtime/simulation/springs.hpp"

namespace mote::simulation {
namespace {

void run_step(const Stretch& stretch, const Moment& moment) {
    const EmitterPlan& plan = stretch.plan();
    Particles& particles = stretch.flock.particles;
    Itinerary& itinerary = stretch.flock.itinerary;
    Workspace& workspace = stretch.context.workspace;
    const std::size_t parts = plan.divisible ? workspace.parts_for(particles.size()) : 1;
    workspace.share(parts, [&](std::size_t part, Workspace& own) {
        const Context context = stretch.context.in(own);
        Itinerary& out = part == 0 ? itinerary : own.share_of_step;
        run_lanes(plan.step, context, moment, particles,
                  first_lane_of(part, parts, particles.size()),
                  first_lane_of(part + 1, parts, particles.size()),
                  [&](std::size_t first, std::size_t count) {
                      const SteppedBlock block{first, count, particles.alive_block(first, count),
                                               moment.time, nullptr};
                      // Only Life events drop any, and a plan that has them is not divisible.
                      if (const std::uint64_t dropped =
                              plan_step(context, particles, block, stretch.purse, out))
                          stretch.flock.dropped += dropped;
                  });
    });
    for (std::size_t part = 1; part < parts; ++part) {
        Itinerary& share = workspace.crew[part].share_of_step;
        itinerary.legs.insert(itinerary.legs.end(), share.legs.begin(), share.legs.end());
        itinerary.agenda.insert(itinerary.agenda.end(), share.agenda.begin(), share.agenda.end());
        share.clear();
    }
}

// For a particle that has just been killed.
void note_death(const Stretch& stretch, std::size_t lane, Flicks time) {
    const EmitterPlan& plan = stretch.plan();
    const Particles& particles = stretch.flock.particles;
    stretch.witness(graph::Occasion::Death, lane, time);
    if (!plan.counts_deaths() || particles.id(lane) % plan.members != 0) return;
    --stretch.flock.leaders;
    stretch.context.workspace.deaths.push_back(
        {time, stretch.to - particles.age(lane, stretch.to), particles.id(lane) / plan.members});
}

void reap_doomed(const Stretch& stretch) {
    Array<Occurrence>& agenda = stretch.flock.itinerary.agenda;
    const auto is_due = [&](const Occurrence& planned) {
        return planned.kind == Occurrence::Kind::Doom && planned.time <= stretch.to;
    };
    // NOLINTNEXTLINE(modernize-loop-convert): noting a death adds to the agenda
    for (std::size_t i = 0, end = agenda.size(); i < end; ++i) {
        const Occurrence planned = agenda[i];
        if (!is_due(planned) || !stretch.flock.particles.is_alive(planned.lane)) continue;
        stretch.flock.particles.kill(planned.lane);
        note_death(stretch, planned.lane, planned.time);
    }
    std::erase_if(agenda, is_due);
}

}  // namespace

void enter_step(const Stretch& stretch, bool may_grow) {
    const Context& context = stretch.context;
    const EmitterPlan& plan = stretch.plan();
    Particles& particles = stretch.flock.particles;
    const Moment moment = Moment::starting(stretch.from / context.effect.step, context.effect.step);

    if (plan.graph.springs) {
        run_lanes(plan.land, context, moment, particles, 0, particles.size(),
                  [](std::size_t, std::size_t) {});
        if (plan.grows() && may_grow) sprout(stretch);
        follow_legs(stretch);
        stretch.flock.itinerary.legs.clear();
        measure_springs(context, particles);
    }
    if (!plan.graph.step.empty()) run_step(stretch, moment);
    latch(context, moment, stretch.flock.held);
}

void latch(const Context& context, const Moment& moment, std::span<float> held) {
    if (context.plan.graph.latch.empty()) return;
    begin(context.plan.latch, context, moment);
    for (const machine::OutputPort& port : context.plan.latch.outputs)
        held[port.index] = context.machine().read(port.from).as_float(0);
}

void reap(const Stretch& stretch) {
    const EmitterPlan& plan = stretch.plan();
    Particles& particles = stretch.flock.particles;
    const std::size_t living = particles.living();
    if (!stretch.flock.itinerary.agenda.empty()) reap_doomed(stretch);

    const bool notes = plan.counts_deaths() || plan.watches(graph::Occasion::Death);
    for (std::size_t first = 0; first < particles.size(); first += machine::block) {
        // They are in birth order, so once one is too young to die, the rest are too.
        if (particles.is_alive(first) &&
            particles.age(first, stretch.to) < plan.graph.shortest_life)
            break;
        const std::size_t count = std::min(machine::block, particles.size() - first);
        BlockMask expired;
        stretch.context.kernels().expired(
            plan.layout.lives(particles.column(0, first), particles.pitch()), stretch.to,
            expired.bytes(), count);
        particles.kill(first, count, expired);
        if (!notes) continue;
        expired.for_each([&](std::size_t i) {
            const std::size_t lane = first + i;
            note_death(stretch, lane,
                       std::max(stretch.to - particles.age(lane, stretch.to) + particles.span(lane),
                                stretch.from));
        });
    }
    stretch.budget.give_back(living - particles.living());
}

}  // namespace mote::simulation
