#include "runtime/simulation/collision/collisions.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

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
