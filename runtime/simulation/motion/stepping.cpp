#include "runtime/simulation/motion/stepping.hpp"

#include "runtime/simulation/motion/step_results.hpp"

namespace mote::simulation {
namespace {

// For a particle that has just been killed.
void note_death(const Interval& interval, std::size_t lane, Flicks time, Array<Death>& deaths) {
    const EmitterPlan& plan = interval.plan();
    const Particles& particles = interval.state.particles;
    interval.note_occasion(graph::Occasion::Death, lane, time);
    if (!plan.counts_deaths() || particles.id(lane) % plan.members != 0) return;
    --interval.state.leaders;
    deaths.push_back(
        {time, interval.to - particles.age(lane, interval.to), particles.id(lane) / plan.members});
}

void end_killed(const Interval& interval, Array<Death>& deaths) {
    Array<Occurrence>& occurrences = interval.state.schedule.occurrences;
    const auto is_due = [&](const Occurrence& planned) {
        return planned.kind == Occurrence::Kind::Kill && planned.time <= interval.to;
    };
    // NOLINTNEXTLINE(modernize-loop-convert): noting a death adds to the schedule
    for (std::size_t i = 0, end = occurrences.size(); i < end; ++i) {
        const Occurrence planned = occurrences[i];
        if (!is_due(planned) || !interval.state.particles.is_alive(planned.lane)) continue;
        interval.state.particles.kill(planned.lane);
        note_death(interval, planned.lane, planned.time, deaths);
    }
    std::erase_if(occurrences, is_due);
}

// What lies still on the host's geometry asks only now and then whether that is still there.
Array<std::uint8_t> find_at_rest(const Interval& interval, const Moment& moment) {
    constexpr Flicks steps_between_questions = 8;
    const EmitterPlan& plan = interval.plan();
    const Particles& particles = interval.state.particles;
    const auto is_host = [](const graph::Collider& collider) {
        return collider.shape == graph::Shape::Host;
    };
    Array<std::uint8_t> at_rest(interval.context.scratch());
    if (plan.graph.colliders.empty() || !std::ranges::all_of(plan.graph.colliders, is_host) ||
        !plan.graph.land.empty() || interval.context.workspace.collisions == nullptr ||
        moment.step % steps_between_questions == 0)
        return at_rest;
    at_rest.resize(particles.size());
    particles.for_each_living([&](std::size_t lane) {
        at_rest[lane] = static_cast<std::uint8_t>(
            particles.number(plan.layout.body.contact, lane) == graph::Contact::resting &&
            particles.vector(plan.layout.body.velocity, interval.context.effect.axes, lane) ==
                glm::vec3(0));
    });
    return at_rest;
}

std::size_t parts_of_step(const Interval& interval) {
    const EmitterPlan& plan = interval.plan();
    const std::size_t cost = plan.crowds.empty() ? 1 : Workspace::cost_in_a_crowd;
    return plan.divisible
               ? interval.context.workspace.parts_for(interval.state.particles.size() * cost)
               : 1;
}

}  // namespace

void land(const Interval& interval, const Moment& moment) {
    const Particles& particles = interval.state.particles;
    Workspace& workspace = interval.context.workspace;
    const std::size_t parts = parts_of_step(interval);
    workspace.share(parts, [&](std::size_t part, Workspace& own) {
        run_lanes(interval.plan().land, interval.context.in(own), moment, particles,
                  first_lane_of(part, parts, particles.size()),
                  first_lane_of(part + 1, parts, particles.size()), [](const auto&...) {});
    });
}

void run_step(const Interval& interval, const Moment& moment) {
    const EmitterPlan& plan = interval.plan();
    Particles& particles = interval.state.particles;
    StepSchedule& schedule = interval.state.schedule;
    Workspace& workspace = interval.context.workspace;
    const std::size_t parts = parts_of_step(interval);
    const Array<std::uint8_t> at_rest = find_at_rest(interval, moment);
    Array<StepSchedule> of_others(&workspace.scratch);
    for (std::size_t part = 1; part < parts; ++part)
        of_others.emplace_back(&workspace.of_all_threads[part].scratch);
    workspace.share(parts, [&](std::size_t part, Workspace& own) {
        const Context context = interval.context.in(own);
        const auto use = [&](const Execution& step, std::size_t first, std::size_t count) {
            // Only Life events drop any, and a plan that has them is not divisible.
            if (const std::uint64_t dropped =
                    schedule_step({context, step, particles, first, count, moment.time, nullptr,
                                   interval.shared_paths, at_rest},
                                  particles.alive_block(first, count), interval.cascade_room,
                                  part == 0 ? schedule : of_others[part - 1]))
                interval.state.dropped += dropped;
        };
        run_lanes(plan.step, context, moment, particles,
                  first_lane_of(part, parts, particles.size()),
                  first_lane_of(part + 1, parts, particles.size()), use);
    });
    for (const StepSchedule& share : of_others) {
        std::ranges::copy(share.pieces, std::back_inserter(schedule.pieces));
        std::ranges::copy(share.occurrences, std::back_inserter(schedule.occurrences));
    }
}

void latch(const Context& context, const Moment& moment, std::span<float> held) {
    if (context.plan.graph.latch.empty()) return;
    const Execution execution(context.plan.latch, context, moment);
    for (const machine::OutputPort& port : context.plan.latch.outputs)
        held[port.index] = execution.read(port.from).as_float(0);
}

Array<Death> end_lives(const Interval& interval) {
    Array<Death> deaths(interval.context.scratch());
    const EmitterPlan& plan = interval.plan();
    Particles& particles = interval.state.particles;
    const std::size_t living = particles.living();
    if (!interval.state.schedule.occurrences.empty()) end_killed(interval, deaths);

    const bool notes = plan.counts_deaths() || plan.watches(graph::Occasion::Death);
    for (std::size_t first = 0; first < particles.size(); first += machine::block) {
        // They are in birth order, so once one is too young to die, the rest are too.
        if (particles.is_alive(first) &&
            particles.age(first, interval.to) < plan.graph.shortest_life)
            break;
        const std::size_t count = std::min(machine::block, particles.size() - first);
        BlockMask expired;
        interval.context.kernels().expired(
            plan.layout.lives(particles.column(0, first), particles.pitch()), interval.to,
            expired.bytes(), count);
        particles.kill(first, count, expired);
        if (!notes) continue;
        expired.for_each([&](std::size_t i) {
            const std::size_t lane = first + i;
            note_death(
                interval, lane,
                std::max(interval.to - particles.age(lane, interval.to) + particles.span(lane),
                         interval.from),
                deaths);
        });
    }
    interval.budget.give_back(living - particles.living());
    return deaths;
}

}  // namespace mote::simulation
