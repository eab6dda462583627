#pragma once

#include <mote/report.hpp>

#include "runtime/simulation/instance.hpp"

namespace mote::simulation {

// Around all that the instance draws, in the world's frame.
std::optional<Box> find_bounds(const Instance& instance, Workspace& workspace);

}  // namespace mote::simulation
