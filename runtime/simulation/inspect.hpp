#pragma once

#include "runtime/simulation/instance.hpp"

#include <mote/report.hpp>

namespace mote::simulation {

// The live particles as they are now, by emitter and then by birth.
std::vector<Particle> inspect(const Instance& instance, Workspace& workspace);

}  // namespace mote::simulation
