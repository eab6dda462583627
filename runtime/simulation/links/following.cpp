#include "runtime/simulation/links/following.hpp"

namespace mote::simulation {

void follow_leaders(const Interval& interval) {
    const graph::Follower& own = *interval.plan().graph.follower;
    const std::uint32_t first = interval.plan().layout.first_of_programs;
    const std::uint32_t axes = interval.context.effect.axes;
    const bool ends_step =
        interval.to % interval.context.effect.step == 0 && interval.to > interval.from;
    Particles& particles = interval.state.particles;
    particles.for_each_living([&](std::size_t lane) {
        const Track* track =
            interval.results.find_track(*particles.column(first + own.leader, lane));
        if (track != nullptr && track->time >= interval.to - particles.age(lane, interval.to))
            particles.set_vector(first + own.place, axes, lane, track->place);
        if (!ends_step) return;
        particles.set_vector(first + own.base, axes, lane,
                             particles.vector(first + own.place, axes, lane));
        particles.set_vector(first + own.velocity, axes, lane,
                             track != nullptr && !track->has_died ? track->velocity : glm::vec3(0));
    });
}

glm::vec3 foreseen_place(const Interval& interval, std::size_t lane, Flicks time) {
    const graph::Follower& own = *interval.plan().graph.follower;
    const std::uint32_t first = interval.plan().layout.first_of_programs;
    const graph::Effect& effect = interval.context.effect;
    const Particles& particles = interval.state.particles;
    const Flicks elapsed =
        std::min(Moment::at(time, effect.step).step_elapsed, particles.age(lane, time));
    return particles.vector(first + own.base, effect.axes, lane) +
           particles.vector(first + own.velocity, effect.axes, lane) *
               machine::lane_seconds(elapsed);
}

}  // namespace mote::simulation
