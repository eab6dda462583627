// Thin smooth lines, which need no multisampling.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <mote/value.hpp>
#include <span>
#include <vector>

#include "viewer/camera/viewpoint.hpp"

namespace mote::viewer {

// In the world's frame. The colour runs from one end's to the other's.
struct Stroke {
    glm::vec3 from, to;
    Color from_color, to_color;
};

// The target's view must be the viewpoint's pixels.
void draw_strokes(sf::RenderTarget& target, std::span<const Stroke> strokes,
                  const Viewpoint& viewpoint);

}  // namespace mote::viewer
