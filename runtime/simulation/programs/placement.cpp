#include "runtime/simulation/programs/placement.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/quaternion_geometric.hpp>

namespace mote::simulation {

graph::Flicks time_on_clock(graph::Flicks time, graph::Flicks start, double speed) {
    if (speed == 1) return std::max(time - start, -graph::forever);
    const auto most = static_cast<double>(graph::forever) / 2;
    return std::llround(std::clamp(static_cast<double>(time - start) * speed, -most, most));
}

Placement Placement::fixed(const Pose& pose, glm::vec3 velocity) {
    Placement standing(pose, velocity);
    standing.aimed_ = false;
    return standing;
}

void Placement::aim(glm::dvec3 place, const MoveOptions& options) {
    goal_.place = place;
    if (options.angle)
        goal_.turn = to_.turn + std::remainder(*options.angle / 360.0 - to_.turn, 1.0);
    if (options.orientation) {
        // A quaternion and its negative are the same; the nearer one gives the shorter way.
        const glm::dquat wanted = glm::normalize(glm::dquat(*options.orientation));
        goal_.orientation = glm::dot(wanted, to_.orientation) < 0 ? -wanted : wanted;
    }
    stated_velocity_ = options.velocity;
    aimed_ = true;
}

void Placement::jump(glm::dvec3 place) { from_.place = to_.place = goal_.place = place; }

void Placement::turn_at_once(const Pose& as) {
    from_.turn = to_.turn = goal_.turn = as.turn;
    from_.orientation = to_.orientation = goal_.orientation = as.orientation;
}

bool Placement::arrive() {
    // Aiming at the same angle again may round another way.
    const bool jumps = to_.place != goal_.place || std::fabs(to_.turn - goal_.turn) > 1e-9 ||
                       to_.orientation != goal_.orientation;
    from_ = to_ = goal_;
    still_ = aimed_ = true;
    return jumps;
}

Placement Placement::on_clock(graph::Flicks start, double speed) const {
    Placement seen = *this;
    seen.begin_ = time_on_clock(begin_, start, speed);
    seen.end_ = time_on_clock(end_, start, speed);
    const auto slower = static_cast<float>(speed);
    seen.velocity_ /= slower;
    seen.travel_ /= slower;
    seen.turn_rate_ /= slower;
    return seen;
}

void Placement::begin_move(graph::Flicks begin, graph::Flicks end, graph::Flicks length) {
    // Whole turns are dropped, or a spinning instance would lose precision by the hour.
    const double whole_turns = std::round(to_.turn);
    from_ = {to_.place, to_.turn - whole_turns, to_.orientation};
    goal_.turn -= whole_turns;
    to_ = goal_;
    begin_ = begin;
    end_ = end;
    const double per_second = 1 / graph::to_seconds(length);
    travel_ = (to_.place - from_.place) * per_second;
    turn_rate_ = static_cast<float>((to_.turn - from_.turn) * per_second);
    velocity_ = stated_velocity_.value_or(travel_);
    still_ = from_ == to_;
    aimed_ = false;
}

glm::dquat Placement::orientation(graph::Flicks time) const {
    if (time >= end_ || from_.orientation == to_.orientation) return to_.orientation;
    const double share = blend(0, 1, time);
    return glm::normalize(from_.orientation * (1 - share) + to_.orientation * share);
}

}  // namespace mote::simulation
