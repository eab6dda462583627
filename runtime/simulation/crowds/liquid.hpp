// One step of a liquid.
//
// It is played ahead in substeps, on a copy. What pressure, viscosity and cohesion did there is
// then left in the members' columns, as a kick and a steady pull that lead to the same place and
// velocity. So all else that happens in a step, such as a hit, happens as it does to any particle.
#pragma once

#include "runtime/simulation/crowds/gathering.hpp"

namespace mote::simulation {

// Each member has living particles.
void step_liquid(std::span<CrowdMember> members, const Moment& moment, Workspace& workspace);

}  // namespace mote::simulation
