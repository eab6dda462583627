#pragma once

#include <mote/world.hpp>

#include "viewer/output.hpp"

namespace mote::viewer {

// A header, and a row for each particle. Numbers read back to the same float, in any locale.
void write_csv(const Effect& effect, std::span<const Particle> particles, Output& output);

}  // namespace mote::viewer
