#include "runtime/simulation/collision/collisions.hpp"

#include <algorithm>
#include <cmath>

namespace mote::simulation {
namespace {

using graph::MediumField;
using graph::Sink;

class PathFinder {
public:
    PathFinder(const SteppedBlock& block, StepSchedule& out)
        : block_(block),
          context_(block.context),
          colliders_(context_.plan.graph.colliders),
          out_(out) {}

    Array<CollisionPath> find(const BlockMask& near) && {
        launch(near);
        const auto host =
            std::ranges::find(colliders_, graph::Shape::Host, &graph::Collider::shape);
        if (host != colliders_.end() && context_.workspace.collisions != nullptr) {
            follow_in_rounds(static_cast<std::uint32_t>(host - colliders_.begin()));
        } else {
            for (CollisionPath& path : paths_) follow(path);
        }
        if (const auto residue = context_.plan.layout.body.residue) {
            for (const CollisionPath& path : paths_) {
                block_.particles.set_vector(
                    *residue, context_.effect.axes, path.lane(),
                    path.position() - glm::dvec3(glm::vec3(path.position())));
            }
        }
        return std::move(paths_);
    }

private:
    // Adds the lane's surfaces. Whether they are its own, or the same for all.
    bool read_surfaces(std::size_t i) {
        const std::size_t first = surfaces_.size();
        surfaces_.resize(first + colliders_.size());
        bool vary = false;
        for (const machine::OutputPort& port : block_.step.routine().outputs) {
            if (port.sink != Sink::Surface) continue;
            surfaces_[first + port.index / graph::SurfaceField::count].set(
                port.index % graph::SurfaceField::count, block_.step.read(port.from).as_finite(i));
            vary = vary || port.varies;
        }
        return vary;
    }

    void launch(const BlockMask& near) {
        const VectorLanes pull = block_.step.vector(Sink::Medium, MediumField::pull);
        const VectorLanes rate = block_.step.vector(Sink::Medium, MediumField::rate);
        const VectorLanes kick = block_.step.vector(Sink::Medium, MediumField::kick);
        const Particles& particles = block_.particles;
        const graph::Body& body = context_.plan.layout.body;
        const std::uint32_t axes = context_.effect.axes;
        bool surfaces_vary = true;
        paths_.reserve(machine::block);
        near.for_each([&](std::size_t i) {
            if (surfaces_vary) surfaces_vary = read_surfaces(i);
            const std::uint32_t lane = block_.lane(i);
            glm::dvec3 position = particles.vector(body.position, axes, lane);
            if (body.residue) position += particles.vector(*body.residue, axes, lane);
            const CollisionPath::Launch launch{
                lane,          block_.begin(i),
                block_.end(i), block_.death(i),
                position,      particles.vector(body.velocity, axes, lane),
                pull[i],       rate[i],
                kick[i],       particles.number(body.contact, lane)};
            paths_.emplace_back(launch, surfaces_.size() - colliders_.size());
        });
    }

    Obstacles around(const CollisionPath& path) const {
        return {colliders_, &surfaces_[path.first_surface()],
                graph::to_seconds(context_.effect.step),
                context_.plan.watches(graph::Occasion::Collision)};
    }

    void follow(CollisionPath& path) {
        const Obstacles obstacles = around(path);
        path.start(obstacles, out_);
        while (!path.is_over()) {
            path.aim(obstacles);
            path.land(obstacles, std::nullopt, out_);
        }
    }

    // All paths take their next piece together, so that the host is asked once for each round.
    void follow_in_rounds(std::uint32_t host) {
        const auto first_piece = static_cast<std::ptrdiff_t>(out_.pieces.size());
        for (CollisionPath& path : paths_) path.start(around(path), out_);
        while (ask_host(host)) {
            const SegmentHit* answer = hits_.data();
            for (CollisionPath& path : paths_) {
                if (path.is_over()) continue;
                const Obstacles obstacles = around(path);
                const auto [share, given] = *answer++;
                const glm::dvec3 normal = unit(obstacles.surfaces[host].normal_of(given));
                const double facing = glm::dot(normal, path.goal() - path.position());
                const bool is_hit = share >= 0 && share < 1 && std::fabs(facing) > 0;
                path.land(obstacles,
                          is_hit ? std::optional(Hit{host, {share, facing < 0 ? normal : -normal}})
                                 : std::nullopt,
                          out_);
            }
        }
        std::ranges::sort(out_.pieces.begin() + first_piece, out_.pieces.end(), {},
                          [](const PathPiece& piece) { return std::pair(piece.lane, piece.end); });
    }

    bool ask_host(std::uint32_t host) {
        segments_.clear();
        for (CollisionPath& path : paths_) {
            if (path.is_over()) continue;
            const Obstacles obstacles = around(path);
            const Surface& frame = obstacles.surfaces[host];
            const auto in_world = [&](glm::dvec3 point) {
                return frame.own(point - frame.centre) + context_.controls.offset;
            };
            path.aim(obstacles);
            segments_.push_back({in_world(path.position()), in_world(path.goal())});
        }
        hits_.assign(segments_.size(), {});
        if (!segments_.empty()) context_.workspace.collisions->cast(segments_, hits_);
        return !segments_.empty();
    }

    const SteppedBlock& block_;
    const Context& context_;
    std::span<const graph::Collider> colliders_;
    StepSchedule& out_;
    Array<CollisionPath> paths_{context_.scratch()};
    Array<Surface> surfaces_{context_.scratch()};
    Array<Segment> segments_{context_.scratch()};
    Array<SegmentHit> hits_{context_.scratch()};
};

Waypoint waypoint_on(const PathPiece& piece, Flicks time) {
    if (time >= piece.end) return {piece.to, piece.last_velocity, piece.contact};
    if (time <= piece.begin) return {piece.from, piece.first_velocity, piece.contact};
    const float share =
        static_cast<float>(time - piece.begin) / static_cast<float>(piece.end - piece.begin);
    return {piece.from + (piece.to - piece.from) * share,
            piece.first_velocity + (piece.last_velocity - piece.first_velocity) * share,
            piece.contact};
}

// The piece that holds the time, from a lane's first on; else its last.
const PathPiece* piece_at(const PathPiece* piece, const PathPiece* end, Flicks time) {
    while (piece->end < time && piece + 1 != end && piece[1].lane == piece->lane) ++piece;
    return piece;
}

}  // namespace

Array<CollisionPath> find_paths(const SteppedBlock& block, const BlockMask& near,
                                StepSchedule& out) {
    return near.words == BlockMask().words ? Array<CollisionPath>()
                                           : PathFinder(block, out).find(near);
}

std::optional<Waypoint> find_waypoint(std::span<const PathPiece> pieces, std::size_t lane,
                                      Flicks time) {
    const auto first = std::ranges::lower_bound(pieces, lane, {}, &PathPiece::lane);
    if (first == pieces.end() || first->lane != lane) return std::nullopt;
    return waypoint_on(*piece_at(&*first, pieces.data() + pieces.size(), time), time);
}

void follow_paths(const Interval& interval) {
    const Array<PathPiece>& pieces = interval.state.schedule.pieces;
    Particles& particles = interval.state.particles;
    const graph::Body& body = interval.plan().layout.body;
    const std::uint32_t axes = interval.context.effect.axes;
    const PathPiece* const end = pieces.data() + pieces.size();
    for (const PathPiece* piece = pieces.data(); piece != end;) {
        const std::uint32_t lane = piece->lane;
        piece = piece_at(piece, end, interval.to);
        const Waypoint now = waypoint_on(*piece, interval.to);
        particles.set_vector(body.position, axes, lane, now.position);
        particles.set_vector(body.velocity, axes, lane, now.velocity);
        particles.set_number(body.contact, lane, now.contact);
        while (piece != end && piece->lane == lane) ++piece;
    }
}

}  // namespace mote::simulation
