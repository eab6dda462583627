// What a game may ask of an instance.
#pragma once

#include <mote/report.hpp>
#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {

// The live particles as they are now, by emitter and then by birth.
std::vector<Particle> inspect(const Instance& instance, Workspace& workspace);

// Around all that the instance draws, in the world's frame.
std::optional<Box> find_bounds(const Instance& instance, Workspace& workspace);

}  // namespace mote::simulation
