// Children that ride on their parents. See graph::Follower.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Moves them to their parents' tracks, as the interval ends.
void follow_leaders(const Interval& interval);

// Where one's parent is taken to be at that time of the present step. Unlike its track, this does
// not depend on where intervals end.
glm::vec3 foreseen_place(const Interval& interval, std::size_t lane, Flicks time);

}  // namespace mote::simulation
