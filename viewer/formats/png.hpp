#pragma once

#include "viewer/formats/output.hpp"
#include "viewer/formats/picture.hpp"

namespace mote::viewer {

void write_png(const Picture& picture, Output& output);

}  // namespace mote::viewer
