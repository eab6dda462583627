#include "runtime/simulation/motion.hpp"

namespace mote::simulation {

void Motion::aim(glm::vec3 place, std::optional<float> degrees, std::optional<glm::vec3> velocity) {
    goal_.place = place;
    if (degrees) goal_.turn = to_.turn + std::remainder(*degrees / 360.0 - to_.turn, 1.0);
    stated_velocity_ = velocity;
}

void Motion::jump(glm::vec3 place) { from_.place = to_.place = goal_.place = place; }

void Motion::begin_update(graph::Flicks begin, graph::Flicks end, graph::Flicks length) {
    // Whole turns are dropped, or a spinning instance would lose precision by the hour.
    const double whole_turns = std::round(to_.turn);
    from_ = {to_.place, to_.turn - whole_turns};
    goal_.turn -= whole_turns;
    to_ = goal_;
    begin_ = begin;
    end_ = end;
    const double per_second = 1 / graph::to_seconds(length);
    travel_ = (to_.place - from_.place) * per_second;
    turn_rate_ = static_cast<float>((to_.turn - from_.turn) * per_second);
    velocity_ = stated_velocity_.value_or(travel_);
}

Pose Motion::at(graph::Flicks time) const {
    if (time >= end_) return to_;
    if (time <= begin_) return from_;
    const double share = static_cast<double>(time - begin_) / static_cast<double>(end_ - begin_);
    return {from_.place + (to_.place - from_.place) * share,
            from_.turn + (to_.turn - from_.turn) * share};
}

}  // namespace mote::simulation
