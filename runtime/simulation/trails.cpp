#include "runtime/simulation/trails.hpp"

#include <algorithm>

#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {
namespace {

std::uint32_t ring_column(const TrailLayout& trail, std::uint32_t axes, Flicks sample) {
    return trail.ring + static_cast<std::uint32_t>(sample % trail.samples) * axes;
}

}  // namespace

void record_trails(const Stretch& stretch) {
    const Context& context = stretch.context;
    const TrailLayout& trail = *context.plan.layout.trail;
    if (stretch.to == stretch.from || stretch.to % trail.interval != 0) return;
    const auto is_trail = [](const StripPlan& strip) {
        return strip.graph.kind == graph::StripKind::Trail;
    };
    const Variants& head = std::ranges::find_if(context.plan.strips, is_trail)->whole;
    const std::uint32_t column =
        ring_column(trail, context.effect.axes, stretch.to / trail.interval);
    Particles& particles = stretch.flock.particles;
    run_lanes(head, context, Moment::at(stretch.to, context.effect.step), particles, 0,
              particles.size(), [&](std::size_t first, std::size_t count) {
                  const VectorLanes places(context.machine(), graph::Sink::Position);
                  for (std::size_t i = 0; i < count; ++i)
                      particles.set_vector(column, context.effect.axes, first + i, places[i]);
              });
}

void release_trails(const Stretch& stretch) {
    Particles& particles = stretch.flock.particles;
    particles.for_each_lingering([&](std::size_t lane) {
        if (particles.since(stretch.plan().layout.trail->death, lane, stretch.from) >=
            stretch.plan().graph.trail_time)
            particles.set_lingering(lane, false);
    });
}

void trace_trail(const Context& context, const Particles& particles, std::size_t lane, Flicks now,
                 glm::vec3 head, Flicks span, Array<TrailPoint>& points) {
    const TrailLayout& trail = *context.plan.layout.trail;
    const std::uint32_t axes = context.effect.axes;
    const auto [last_jump, earlier_jump] =
        context.plan.graph.carried ? context.controls.jumps : std::array<Flicks, 2>{-1, -1};
    const Flicks birth = now - particles.age(lane, now);
    const Flicks tail = now - span;
    Flicks time = now;
    if (!particles.is_alive(lane)) {
        time -= particles.since(trail.death, lane, now);
        head = particles.vector(trail.deathplace, axes, lane);
    }
    points.clear();
    if (time <= std::max({tail, birth, Flicks{0}})) return;

    const auto along = [&](Flicks then) {
        return static_cast<float>(now - then) / static_cast<float>(span);
    };
    points.push_back({head, along(time), false});
    for (Flicks sample = (time - 1) / trail.interval; sample >= 0 && time > std::max(tail, birth);
         --sample) {
        const Flicks then = std::max(sample * trail.interval, birth);
        const glm::vec3 place = particles.vector(
            then == birth ? trail.birthplace : ring_column(trail, axes, sample), axes, lane);
        const bool jumped = then <= last_jump && last_jump < time;
        if (then <= earlier_jump || (jumped && then < tail)) return;
        const float share =
            then < tail ? static_cast<float>(time - tail) / static_cast<float>(time - then) : 1;
        const glm::vec3 before = points.back().place;
        points.push_back({then < tail ? before + (place - before) * share : place,
                          along(std::max(then, tail)), jumped});
        time = then;
    }
}

}  // namespace mote::simulation
