// The ground of a 3D effect, or the squared paper behind a 2D one.
#pragma once

#include "viewer/rendering/strokes.hpp"

namespace mote::viewer {

// Units between two lines: 1, 2 or 5 times a power of ten.
float grid_spacing(const Viewpoint& viewpoint);

// Grey, so that it shows on light and dark alike, with the x axis red, y green and z blue.
std::vector<Stroke> grid_lines(const Viewpoint& viewpoint);

}  // namespace mote::viewer
