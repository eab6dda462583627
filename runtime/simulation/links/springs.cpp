#include "runtime/simulation/links/springs.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "runtime/simulation/collision/collisions.hpp"
#include "runtime/simulation/emission/spawner.hpp"

namespace mote::simulation {
namespace {

using graph::SpringField;

// Two ends in one place part along the sides of a triangle.
glm::vec3 parting_direction(Word id) {
    constexpr std::array<std::array<float, 2>, 3> sides{
        {{1, 0}, {-0.5F, 0.8660254F}, {-0.5F, -0.8660254F}}};
    return {sides[id % 3][0], sides[id % 3][1], 0};
}

template <std::uint32_t Axes>
void add_spring_forces(const Context& context, Particles& particles) {
    const graph::Springs& springs = *context.plan.graph.springs;
    const graph::Body body = context.plan.layout.body;
    const Word* links = particles.column(*context.plan.layout.link, 0);
    const auto step = static_cast<float>(graph::to_seconds(context.effect.step));
    const auto degree = static_cast<float>(springs_on_a_particle(springs));
    const float stiffest = graph::stiffest / (step * step * degree);
    const float most_damped = graph::most_damped / (step * degree);

    particles.for_each_living([&](std::size_t lane) {
        const std::size_t other = links[lane];
        if (other >= particles.size() || !particles.is_alive(other)) return;
        const auto field = [&](std::uint32_t which) {
            return particles.number(body.spring + which, lane);
        };
        const auto apart = [&](std::uint32_t first) {
            return particles.vector(first, Axes, other) - particles.vector(first, Axes, lane);
        };
        const float mobility = field(SpringField::mobility) +
                               particles.number(body.spring + SpringField::mobility, other);
        if (!(mobility > 0)) return;
        const float reduced_mass = 1 / mobility;
        const float stiffness = std::min(field(SpringField::stiffness), stiffest * reduced_mass);
        const float damping = std::min(field(SpringField::damping), most_damped * reduced_mass);
        const float rest = field(SpringField::rest_length);
        const glm::vec3 way = apart(body.position);

        glm::vec3 force;
        if (springs.per_axis) {
            const glm::vec3 sign = glm::sign(way);
            force = (way - sign * rest) * stiffness + apart(body.drift) * sign * sign * damping;
        } else {
            const float length = glm::length(way);
            const glm::vec3 direction =
                length > 1e-12F ? way * (1 / length) : parting_direction(particles.id(lane));
            force = direction * ((length - rest) * stiffness +
                                 glm::dot(apart(body.drift), direction) * damping);
        }
        particles.set_vector(body.force, Axes, lane,
                             particles.vector(body.force, Axes, lane) + force);
        particles.set_vector(body.force, Axes, other,
                             particles.vector(body.force, Axes, other) - force);
    });
}

// Gives their children to the members that have come of age in the last step.
void grow_trees(const Interval& interval) {
    const graph::Springs& springs = *interval.plan().graph.springs;
    const Particles& particles = interval.state.particles;
    const Flicks now = interval.from;
    // A generation takes at least a step.
    const Flicks of_age = std::max(springs.grow_time, Flicks{1});
    const Interval instant = interval.part(now, now);
    Array<Death> no_deaths;
    Spawner spawner(instant, no_deaths);
    for (std::size_t lane = 0, end = particles.size(); lane < end; ++lane) {
        const Flicks overdue = particles.age(lane, now) - of_age;
        if (overdue < 0 || overdue >= interval.context.effect.step || !particles.is_alive(lane))
            continue;
        const Word member = particles.id(lane) % springs.members;
        const Word tree = particles.id(lane) / springs.members;
        const std::uint64_t first = std::uint64_t{member} * springs.branching + 1;
        for (std::uint64_t child = first;
             child < std::min<std::uint64_t>(first + springs.branching, springs.members); ++child) {
            const auto number = static_cast<Word>(child);
            spawner.add_member({now, tree * springs.members + number, 0, 1, tree, number,
                                static_cast<Word>(lane), interval.context.strand()});
        }
    }
    spawner.deliver();
}

}  // namespace

void measure_springs(const Interval& interval, bool may_grow) {
    const Context& context = interval.context;
    Particles& particles = interval.state.particles;
    if (context.plan.grows() && may_grow) grow_trees(interval);
    follow_paths(interval);
    interval.state.schedule.pieces.clear();
    if (particles.living() == 0) return;
    for (std::uint32_t axis = 0; axis < context.effect.axes; ++axis)
        std::fill_n(particles.column(context.plan.layout.body.force + axis, 0), particles.size(),
                    0);
    if (context.effect.axes == 3) return add_spring_forces<3>(context, particles);
    add_spring_forces<2>(context, particles);
}

}  // namespace mote::simulation
