// Draws a world through SFML, into a window or a picture.
#pragma once

#include <mote/sfml/renderer.hpp>

#include "viewer/camera/viewpoint.hpp"

namespace mote::viewer {

// A view of the viewpoint's pixels, whose top left lies at that pixel of the target.
sf::View pixel_view(const sf::RenderTarget& target, const Viewpoint& viewpoint,
                    glm::vec2 corner = glm::vec2(0));

// Draws what was collected for the viewpoint. The target's view must be a pixel_view, and stays so.
void draw_collected(sf::RenderTarget& target, sfml::Renderer& renderer, const DrawList& list,
                    const Viewpoint& viewpoint);

}  // namespace mote::viewer
