#include "runtime/simulation/collision/path_finder.hpp"

#include <algorithm>
#include <cmath>

namespace mote::simulation {

using graph::MediumField;
using graph::Sink;

bool read_surfaces(const Execution& from, std::size_t lane, std::span<Surface> surfaces) {
    bool vary = false;
    for (const machine::OutputPort& port : from.routine().outputs) {
        if (port.sink != Sink::Surface) continue;
        surfaces[port.index / graph::SurfaceField::count].set(
            port.index % graph::SurfaceField::count, from.read(port.from).as_finite(lane));
        vary = vary || port.varies;
    }
    return vary;
}

void PathFinder::add(const SteppedBlock& block, const BlockMask& near, StepSchedule& out) {
    const VectorLanes pull = block.step.vector(Sink::Medium, MediumField::pull);
    const VectorLanes rate = block.step.vector(Sink::Medium, MediumField::rate);
    const VectorLanes kick = block.step.vector(Sink::Medium, MediumField::kick);
    const Particles& particles = block.particles;
    const graph::Body& body = plan_.layout.body;
    const std::uint32_t axes = effect_.axes;
    bool surfaces_vary = true;
    paths_.reserve(machine::block);
    near.for_each([&](std::size_t i) {
        if (surfaces_vary) {
            surfaces_.resize(surfaces_.size() + colliders_.size());
            surfaces_vary =
                read_surfaces(block.step, i, std::span(surfaces_).last(colliders_.size()));
        }
        const std::uint32_t lane = block.lane(i);
        glm::dvec3 position = particles.vector(body.position, axes, lane);
        if (body.residue) position += particles.vector(*body.residue, axes, lane);
        const CollisionPath::Launch launch{
            lane,         block.begin(i),
            block.end(i), block.death(i),
            position,     particles.vector(body.velocity, axes, lane),
            pull[i],      rate[i],
            kick[i],      particles.number(body.contact, lane)};
        CollisionPath& path = paths_.emplace_back(launch, surfaces_.size() - colliders_.size());
        if (lane < block.at_rest.size() && block.at_rest[lane] != 0) path.stay(out);
    });
    const Controls& controls = block.context.controls;
    owners_.push_back({&block.particles, &out, paths_.size(), controls.terms, controls.offset,
                       controls.user_data,
                       block.shared_paths != nullptr && block.births != nullptr});
}

Obstacles PathFinder::around(const CollisionPath& path) const {
    return {colliders_, &surfaces_[path.first_surface()], graph::to_seconds(effect_.step),
            plan_.watches(graph::Occasion::Collision)};
}

template <class Visit>
void PathFinder::for_each_open_path(Visit visit) {
    std::size_t next = 0;
    for (const Owner& owner : owners_) {
        for (; next < owner.end; ++next) {
            CollisionPath& path = paths_[next];
            if (!path.is_over() && (!owner.may_be_unborn || owner.particles->is_alive(path.lane())))
                visit(path, around(path), owner);
        }
    }
}

bool PathFinder::ask_host() {
    segments_.clear();
    sources_.clear();
    for_each_open_path([this](CollisionPath& path, const Obstacles& obstacles, const Owner& owner) {
        path.aim(obstacles);
        for (std::size_t i = 0; i < colliders_.size(); ++i) {
            if (colliders_[i].shape != graph::Shape::Host) continue;
            const Surface& frame = obstacles.surfaces[i];
            const auto in_game = [&](glm::dvec3 point) {
                return owner.terms.to_game(frame.own(point - frame.centre) + owner.offset);
            };
            segments_.push_back({in_game(path.position()), in_game(path.goal())});
            sources_.push_back({owner.user_data, colliders_[i].mask});
        }
    });
    hits_.assign(segments_.size(), {});
    if (!segments_.empty()) workspace_.collisions->cast_with_sources(segments_, hits_, sources_);
    return !segments_.empty();
}

void PathFinder::land_with_answers() {
    const SegmentHit* answer = hits_.data();
    for_each_open_path([&](CollisionPath& path, const Obstacles& obstacles, const Owner& owner) {
        std::optional<Hit> first;
        for (std::uint32_t i = 0; i < colliders_.size(); ++i) {
            if (colliders_[i].shape != graph::Shape::Host) continue;
            const auto [share, given] = *answer++;
            if (!(share >= 0 && share < (first ? first->crossing.share : 1))) continue;
            const glm::dvec3 normal =
                unit(obstacles.surfaces[i].normal_of(owner.terms.to_own(given)));
            const double facing = glm::dot(normal, path.goal() - path.position());
            if (std::fabs(facing) > 0) first = {i, {share, facing < 0 ? normal : -normal}};
        }
        path.land(obstacles, first, *owner.out);
    });
}

Array<CollisionPath> PathFinder::finish() {
    const bool asks =
        !plan_.divisible && workspace_.collisions != nullptr && graph::asks_host(plan_.graph);
    for_each_open_path([asks](CollisionPath& path, const Obstacles& obstacles, const Owner& owner) {
        path.start(obstacles, *owner.out);
        while (!asks && !path.is_over()) {
            path.aim(obstacles);
            path.land(obstacles, std::nullopt, *owner.out);
        }
    });
    while (asks && ask_host()) land_with_answers();

    const auto order = [](const PathPiece& piece) { return std::pair(piece.lane, piece.end); };
    const StepSchedule* sorted = nullptr;
    const std::optional<std::uint32_t> residue = plan_.layout.body.residue;
    const graph::Crowd* const liquid = asks ? plan_.graph.liquid() : nullptr;
    for (std::size_t next = 0; const Owner& owner : owners_) {
        if (asks && std::exchange(sorted, owner.out) != owner.out) {
            // What was there before is in order, and of earlier lanes.
            Array<PathPiece>& pieces = owner.out->pieces;
            std::ranges::sort(
                std::ranges::lower_bound(pieces, paths_[next].lane(), {}, &PathPiece::lane),
                pieces.end(), {}, order);
        }
        for (; next < owner.end; ++next) {
            const glm::dvec3 place = paths_[next].position();
            if (residue)
                owner.particles->set_vector(*residue, effect_.axes, paths_[next].lane(),
                                            place - glm::dvec3(glm::vec3(place)));
            if (liquid != nullptr)
                owner.particles->set_vector(
                    plan_.layout.first_of_programs + liquid->support(effect_.axes), effect_.axes,
                    paths_[next].lane(), paths_[next].host_support(colliders_));
        }
    }
    owners_.clear();
    surfaces_.clear();
    return std::exchange(paths_, Array<CollisionPath>(&workspace_.scratch));
}

}  // namespace mote::simulation
