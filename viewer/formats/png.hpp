#pragma once

#include "viewer/formats/picture.hpp"
#include "viewer/output.hpp"

namespace mote::viewer {

void write_png(const Picture& picture, Output& output);

}  // namespace mote::viewer
