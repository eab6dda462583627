// A program that is summed over each particle's neighbours.
#pragma once

#include "runtime/simulation/crowds/gathering.hpp"

namespace mote::simulation {

// Leaves the count and the sums in the members' columns. Each has living particles.
void sum_over_pairs(std::span<CrowdMember> members, const Moment& moment, Workspace& workspace);

}  // namespace mote::simulation
