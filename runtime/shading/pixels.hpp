// Turns a pixel program into GLSL.
#pragma once

#include <memory>

#include "runtime/graph/looks.hpp"

namespace mote::shading {

// Of a verified program; null for an empty one. It points into the textures.
std::unique_ptr<const PixelStage> translate(const graph::Pixels& pixels,
                                            std::span<const Texture> textures);

}  // namespace mote::shading
