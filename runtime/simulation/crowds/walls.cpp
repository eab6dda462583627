#include "runtime/simulation/crowds/walls.hpp"

#include "runtime/simulation/collision/path_finder.hpp"
#include "runtime/simulation/motion/step_results.hpp"

namespace mote::simulation {
namespace {

// Of the rest density, on the wall itself. It leaves the first layer half a spacing away.
constexpr float density_on_wall = 1.3F;

// Within a box, as in its corners, several faces count at once.
template <class Visit>
void for_each_face(graph::Collider collider, const Surface& surface, glm::dvec3 point,
                   Visit visit) {
    if (collider.shape != graph::Shape::Box || !collider.inside)
        return visit(find_overlap(collider, surface, point));
    for (const glm::dvec3 row : surface.rows) {
        const double steepness = glm::length(row);
        const double own = glm::dot(row, point);
        if (steepness > 0)
            visit({(std::fabs(own) - 1) / steepness, row * ((own < 0 ? 1 : -1) / steepness)});
    }
}

}  // namespace

void find_walls(const CrowdMember& member, const Execution& met, std::size_t first,
                std::size_t count, Array<NearWall>& walls) {
    const std::span colliders = member.context.plan.graph.colliders;
    if (colliders.empty()) return;
    Particles& particles = member.particles;
    const graph::Body& body = member.context.plan.layout.body;
    const std::uint32_t axes = member.context.effect.axes;
    const std::uint32_t support = member.column(member.plan.graph.support(axes));
    const double step = graph::to_seconds(member.context.effect.step);
    // The liquid itself may carry it a spacing further than it would go.
    const double reach =
        (graph::wall_reach + 1) * met.read(graph::Sink::Passed, graph::Trait::reach).as_finite(0);
    Array<Surface> surfaces(colliders.size(), walls.get_allocator());
    bool surfaces_vary = true;
    marked(met, graph::Sink::Near, particles.alive_block(first, count), count)
        .for_each([&](std::size_t i) {
            if (surfaces_vary) surfaces_vary = read_surfaces(met, i, surfaces);
            const std::size_t lane = first + i;
            const auto place = static_cast<std::uint32_t>(member.first + lane);
            const glm::dvec3 position = particles.vector(body.position, axes, lane);
            const glm::dvec3 velocity = particles.vector(body.velocity, axes, lane);
            for (std::size_t number = 0; number < colliders.size(); ++number) {
                const Surface& surface = surfaces[number];
                const auto add = [&](const Overlap& face) {
                    const double closing =
                        std::max(glm::dot(surface.velocity - velocity, face.normal), 0.0);
                    if (-face.depth < reach + closing * step &&
                        glm::dot(face.normal, face.normal) > 0)
                        walls.push_back({place, face.normal, surface.velocity,
                                         static_cast<float>(std::max(-face.depth, 0.0)),
                                         static_cast<float>(surface.friction),
                                         colliders[number].shape != graph::Shape::Host});
                };
                if (colliders[number].response != graph::Response::Bounce) continue;
                if (colliders[number].shape != graph::Shape::Host) {
                    for_each_face(colliders[number], surface, position - surface.centre, add);
                    continue;
                }
                add({0, unit(particles.vector(support, axes, lane))});
                particles.set_vector(support, axes, lane, glm::vec3(0));
            }
        });
}

void WallsInLiquid::hold(const machine::LiquidLanes::Vectors& position,
                         const machine::LiquidLanes::Vectors& velocity, float time) const {
    for (const Wall& wall : walls) {
        const float gap = wall.gap_at(vector_at(position, wall.lane), time);
        if (gap < 0) {
            add_at(position, wall.lane, wall.normal * -gap);
            add_at(velocity, wall.lane,
                   wall.normal * std::max(glm::dot(wall.velocity - vector_at(velocity, wall.lane),
                                                   wall.normal),
                                          0.0F));
        }
        if (!wall.has_density) continue;
        const float weight = std::clamp(1 - gap / reach, 0.0F, 1.0F);
        lanes.wall_density[wall.lane] += density_on_wall * rest_density * weight * weight;
    }
}

void WallsInLiquid::push(float time) const {
    for (const Wall& wall : walls) {
        const float gap = wall.gap_at(vector_at(lanes.position, wall.lane), time);
        const float weight = std::min(1 - gap / reach, 1.0F);
        if (!(weight > 0) || !wall.has_density) continue;
        const float pressed =
            lanes.pressure[wall.lane] * density_on_wall * rest_density * weight / reach;
        const glm::vec3 relative = vector_at(lanes.velocity, wall.lane) - wall.velocity;
        const glm::vec3 sliding = relative - wall.normal * glm::dot(relative, wall.normal);
        const float speed = glm::length(sliding);
        // A thin liquid's drops run freely.
        const float viscosity = lanes.viscosity[wall.lane];
        const float drag = viscosity * (pressed > 0 ? 2 : 10 * viscosity);
        const float rubbed = speed > 0 ? wall.friction * std::max(pressed, 0.0F) / speed : 0;
        add_at(lanes.push, wall.lane,
               wall.normal * pressed - sliding * std::min(rubbed + drag * weight, 0.5F));
    }
}

}  // namespace mote::simulation
