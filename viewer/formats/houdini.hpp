// Houdini's classic geometry, version 5.
#pragma once

#include "viewer/formats/point_cloud.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {

// Text: the points, and one particle primitive that holds them all.
void write_geo(const PointCloud& points, Output& output);
// Big-endian binary: the points alone.
void write_bgeo(const PointCloud& points, Output& output);

}  // namespace mote::viewer
