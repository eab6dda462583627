#pragma once

#include "viewer/formats/point_cloud.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {

// Little-endian binary, with vertices and no faces.
void write_ply(const PointCloud& points, Output& output);

}  // namespace mote::viewer
