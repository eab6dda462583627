#include "runtime/simulation/links/trails.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

// Writes where each particle is now into `places` places, from that column on.
void store_heads(const Context& context, Particles& particles, const Moment& now,
                 std::uint32_t column, std::uint32_t places) {
    const std::uint32_t axes = context.effect.axes;
    run_lanes(context.plan.heads, context, now, particles, 0, particles.size(),
              [&](const Execution& look, std::size_t first, std::size_t count) {
                  const BlockMask all = BlockMask::of_first(count);
                  for (std::uint32_t i = 0; i < places * axes; ++i) {
                      const machine::Packing<float> heads{
                          look.read(graph::Sink::Position, i % axes),
                          reinterpret_cast<float*>(particles.column(column + i, first))};
                      context.kernels().pack({&heads, 1}, {}, all.bytes(), count);
                  }
              });
}

}  // namespace

void record_trails(const Interval& interval) {
    const Context& context = interval.context;
    const TrailLayout& trail = *context.plan.layout.trail;
    if (!trail.places || interval.to == interval.from || interval.to % trail.interval != 0) return;
    store_heads(context, interval.state.particles, Moment::at(interval.to, context.effect.step),
                trail.places->ring +
                    trail.place_in_ring(interval.to / trail.interval) * context.effect.axes,
                1);
}

void begin_trails(const Context& context, Particles& particles, const Moment& now) {
    const TrailLayout& trail = *context.plan.layout.trail;
    if (!trail.places) return;
    store_heads(context, particles, now, trail.places->birth, 1);
    store_heads(context, particles, now, trail.places->ring, trail.samples);
}

void release_trails(const Interval& interval) {
    Particles& particles = interval.state.particles;
    particles.for_each_lingering([&](std::size_t lane) {
        if (particles.since(interval.plan().layout.trail->death, lane, interval.from) >=
            interval.plan().graph.trail_time)
            particles.set_lingering(lane, false);
    });
}

}  // namespace mote::simulation
